package scoring

import "slices"

// TeamID identifies a team within an event, whatever becomes of its name.
type TeamID int64

// Team is a named squad. It is in the event for as long as one of its players is.
type Team struct {
	ID   TeamID `json:"id"`
	Name string `json:"name"`
	// Captain is one of its players, or 0.
	Captain PlayerID `json:"captain,omitempty"`
}

// SquadPlace puts a player in a team.
type SquadPlace struct {
	Player PlayerID `json:"player"`
	Team   TeamID   `json:"team"`
}

// Match is the meeting of two teams. Its games are the tables of the round at which their players sit.
type Match struct {
	Round int `json:"round"`
	// Teams has 0 second for a bye.
	Teams [2]TeamID `json:"teams"`
}

// TeamAdjustment is a team's bonus or penalty.
type TeamAdjustment struct {
	Team TeamID `json:"team"`
	// With InMatch it counts in the team's match of Round. Otherwise Round is the latest when it was given.
	Round   int    `json:"round"`
	InMatch bool   `json:"in_match,omitempty"`
	Points  int    `json:"points"`
	Reason  string `json:"reason"`
}

// MatchRule says what wins a match.
type MatchRule string

// TeamKey is one step in the order of teams.
type TeamKey string

// TeamRules are the settings of a team event. Any other has a Size of 0.
type TeamRules struct {
	// Size is how many of a squad play each round.
	Size  int       `json:"size"`
	Match MatchRule `json:"match"`
	// DrawMargin is the greatest lead that is still a draw.
	DrawMargin int `json:"draw_margin"`
	// Win, Draw and Loss are match points.
	Win  int `json:"win"`
	Draw int `json:"draw"`
	Loss int `json:"loss"`
	// Cap is empty, or the least and the most that a match's sum can be worth.
	Cap      []int     `json:"cap"`
	WinBonus int       `json:"win_bonus"`
	Order    []TeamKey `json:"order"`
}

func (t TeamRules) clone() TeamRules {
	t.Cap, t.Order = slices.Clone(t.Cap), slices.Clone(t.Order)
	return t
}
