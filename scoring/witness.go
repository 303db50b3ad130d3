package scoring

// witness is a Game that keeps some facts beside a score set by hand.
type witness interface {
	// Witness checks those facts, and gives them in their standard form with a blank score for each of the slip's VP.
	Witness(r Rules, slip Slip) (Card, error)
}
