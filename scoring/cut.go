package scoring

// SideID identifies what is paired and ranked: it is a TeamID in a team event, and otherwise a PlayerID.
type SideID int64

// Cut is the knockout that follows a round.
type Cut struct {
	After        int  `json:"after"`
	Top          int  `json:"top"`
	Reseed       bool `json:"reseed,omitempty"`
	ThirdPlace   bool `json:"third_place,omitempty"`
	OthersPlayOn bool `json:"others_play_on,omitempty"`
}

// Seed is a side's place in the cut. Seeds are kept, best first, from when its first round is published.
type Seed struct {
	Side SideID `json:"side"`
}

// Advance says who goes through from a knockout match that nobody won.
type Advance struct {
	Round int    `json:"round"`
	Side  SideID `json:"side"`
}
