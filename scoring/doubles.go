package scoring

// Member is one of the two people of an entry in a doubles event.
type Member struct {
	Player  PlayerID `json:"player"`
	Name    string   `json:"name"`
	Faction string   `json:"faction"`
}
