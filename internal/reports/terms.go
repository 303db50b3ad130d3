package reports

// inTerms heads a column with the game's own word for its figure.
func inTerms[T any](j *job, f field[T]) field[T] {
	f.title = j.profile.Say(f.title)
	return f
}

// inTerms rewords every heading of a table that has none from the organiser.
func (t table) inTerms(j *job) table {
	for i := range t.columns {
		t.columns[i].title = j.profile.Say(t.columns[i].title)
	}
	return t
}
