package scoring

// Witness is a Game that keeps some facts beside a score set by hand.
type Witness interface {
	// Witness checks those facts, and gives them in their standard form with a blank score for each of the slip's VP.
	Witness(r Rules, slip Slip) (Card, error)
}

// Reckoner is a Campaign that can say what a change to the event does to all that the players carry.
type Reckoner interface {
	// Effects compares the event before and after a change, for each player whom it touches.
	Effects(before, after *Event) []Effect
}

// Effect is what a change does to one player's campaign.
type Effect struct {
	Name string `json:"name"`
	// Changes are phrases, such as "Gold: 190 becomes 100".
	Changes []string `json:"changes"`
}
