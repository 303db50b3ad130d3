package desk

// Check goes through the whole file, and scores every slip again to see that it gives what is stored.
// It returns what is still to come, which is no fault.
func (d *Desk) Check() ([]Loose, error) {
	if err := d.store.Check(); err != nil {
		return nil, err
	}
	s, err := d.Snapshot()
	if err != nil {
		return nil, err
	}
	return looseResults(s), nil
}
