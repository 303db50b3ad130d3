package scoring

import (
	"cmp"
	"slices"
)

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
	// Reserve is seated only when the team is short, or when the captain says so.
	Reserve bool `json:"reserve,omitempty"`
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

// A match goes to the higher sum of TP, or to the team that won more games.
const (
	MatchByTP    MatchRule = "tp"
	MatchByGames MatchRule = "games"
)

// The limits of TeamRules.Size.
const (
	minTeamSize = 2
	maxTeamSize = 10
)

// TeamKey is one step in the order of teams.
type TeamKey string

// The keys that an organiser can put in order.
const (
	TeamMatchPoints TeamKey = "match-points"
	TeamPoints      TeamKey = "points"
	TeamTP          TeamKey = "tp"
	TeamGamesWon    TeamKey = "games-won"
	TeamVP          TeamKey = "vp"
	TeamKills       TeamKey = "kills"
	TeamSOSSum      TeamKey = "sos-sum"
	TeamHeadToHead  TeamKey = "head-to-head"
)

// TeamKeys lists them all.
func TeamKeys() []TeamKey {
	return []TeamKey{TeamMatchPoints, TeamPoints, TeamTP, TeamGamesWon, TeamVP, TeamKills, TeamSOSSum, TeamHeadToHead}
}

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

// Team finds a team by id, or gives nil.
func (e *Event) Team(id TeamID) *Team {
	byID := func(t Team, id TeamID) int { return cmp.Compare(t.ID, id) }
	if i, found := slices.BinarySearchFunc(e.Teams, id, byID); found {
		return &e.Teams[i]
	}
	return nil
}

// Membership gives the team of each player who has one.
func (e *Event) Membership() map[PlayerID]TeamID {
	teamOf := make(map[PlayerID]TeamID, len(e.Squads))
	for _, place := range e.Squads {
		teamOf[place.Player] = place.Team
	}
	return teamOf
}
