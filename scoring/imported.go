package scoring

// ImportedPlace is what the last import said of a player's team, so that the next can tell hand edits from changes
// to the sheet.
type ImportedPlace struct {
	Player  PlayerID `json:"player"`
	Team    string   `json:"team"`
	Captain bool     `json:"captain,omitempty"`
	Reserve bool     `json:"reserve,omitempty"`
}
