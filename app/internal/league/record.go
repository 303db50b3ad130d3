package league

// Record gives how all of the person's games went.
func (p *Person) Record() Record {
	if all := p.records(func(Rated) string { return p.Name }); len(all) > 0 {
		return all[0]
	}
	return Record{Name: p.Name}
}
