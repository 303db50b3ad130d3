package roster

var paidWords, paidHeadings = wordsFor("paid"), wordsFor("paid", "paid_heading")

// MarkPaid marks the steps whose rows say that the fee is paid, but for the players who are known to have paid.
// A row speaks for all of its people.
func (p Plan) MarkPaid(s Sheet, known func(player int64) bool) {
	paid := map[int]bool{}
	for c, label := range s.Header {
		asks := paidHeadings.has(phrase(label))
		for _, row := range s.Rows {
			said := phrase(row.cell(c))
			if asks && isYes(said) || (asks || s.Roles[c] == Status) && paidWords.has(said) {
				paid[row.Line] = true
			}
		}
	}
	for i := range p.Steps {
		step := &p.Steps[i]
		if !paid[step.Line] || step.Fate == Skip || step.Fate != Add && known(step.Player) {
			continue
		}
		step.Paid = true
		step.say("Has paid.")
		if step.Fate == Unchanged {
			step.Fate = Update
		}
	}
}
