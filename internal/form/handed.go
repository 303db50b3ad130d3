package form

// Handed is a Game that still asks for some of its boxes beside a score set by hand.
type Handed interface {
	// Beside is Read for those boxes.
	Beside(Values) Reading
}

// BareKey is a Handed game's tick for a score set by hand that has nothing beside it.
const BareKey Key = "bare"
