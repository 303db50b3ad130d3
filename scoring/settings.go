package scoring

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The largest figures that the settings take.
const (
	MaxRounds = 50
	MaxTable  = 9999

	maxArmySize = MaxFigure / 10
)

// FormatID says who meets whom.
type FormatID string

// The formats.
const (
	Swiss      FormatID = "swiss"
	RoundRobin FormatID = "round-robin"
)

// Settings are the organiser's choices for an event.
type Settings struct {
	Name     string `json:"name"`
	ArmySize int    `json:"army_size"`
	// GameName, the labels of the two figures, and Factions describe the game of an event of Other.
	GameName   string   `json:"game_name,omitempty"`
	VPLabel    string   `json:"vp_label,omitempty"`
	KillsLabel string   `json:"kills_label,omitempty"`
	Factions   []string `json:"factions,omitempty"`
	// Seed draws every lot, so that the same event always gives the same pairings and ranks.
	Seed int64 `json:"seed,string"`
	// Schedule has the scenario of each round.
	Schedule  []string   `json:"schedule"`
	Tiebreaks []Tiebreak `json:"tiebreaks"`

	// ClubRounds is how many opening rounds keep clubmates apart.
	ClubRounds    int  `json:"club_rounds"`
	AvoidFactions bool `json:"avoid_factions"`
	// PairOnBattle lets bonuses and penalties count for pairing.
	PairOnBattle bool `json:"pair_on_battle"`
	TableSize    int  `json:"table_size"`
	// Hall lists the tables in use. When it is empty there are as many as games.
	Hall []int `json:"hall"`
	// TopTables is how many of the best-ranked games sit on the first tables, in order, from round 2.
	TopTables int `json:"top_tables,omitempty"`
	// CheckIn makes new players absent until they are ticked off.
	CheckIn bool `json:"check_in"`
	// NoKills leaves kills off the slips and out of unplayed games, wherever the rules do not need them.
	NoKills bool `json:"no_kills,omitempty"`

	// Format is empty for a Swiss. Doubles has two people to each entry.
	Format  FormatID  `json:"format,omitempty"`
	Doubles bool      `json:"doubles,omitempty"`
	Teams   TeamRules `json:"teams,omitzero"`

	Unplayed Unplayed `json:"unplayed"`
	Judging  Judging  `json:"judging"`

	Date  Day    `json:"date,omitempty"`
	Venue string `json:"venue,omitempty"`
	// Timetable has a line for each thing that happens, such as "09:30 Round 1".
	Timetable []string `json:"timetable,omitempty"`
	// EntryFee has check-in show who has not paid.
	EntryFee bool      `json:"entry_fee,omitempty"`
	Lists    ListRules `json:"lists,omitzero"`

	RoundMinutes int `json:"round_minutes"`
	// HideLastRound keeps the standings from the players once the last round is published.
	HideLastRound bool `json:"hide_last_round"`
	// RankingsID is the event's id at the KoW Masters.
	RankingsID string `json:"rankings_id"`
}

// Clone gives a copy whose lists can be edited.
func (s Settings) Clone() Settings {
	s.Schedule, s.Tiebreaks, s.Hall = slices.Clone(s.Schedule), slices.Clone(s.Tiebreaks), slices.Clone(s.Hall)
	s.Factions, s.Timetable = slices.Clone(s.Factions), slices.Clone(s.Timetable)
	s.Teams = s.Teams.clone()
	return s
}

// Cycle gives a scenario for each round, repeating the list in order.
func Cycle(scenarios []string, rounds int) ([]string, error) {
	if err := checkRanges(within{"The number of rounds", rounds, 1, MaxRounds}); err != nil {
		return nil, err
	}
	if len(scenarios) == 0 {
		return nil, errors.New("An event needs at least one scenario.")
	}
	return slices.Repeat(scenarios, rounds)[:rounds:rounds], nil
}

// ForTwo reports whether every game is between two, as teams, doubles, a round robin and a cut all need.
func (p *Profile) ForTwo() bool { return p.MinSeats == 2 && p.MaxSeats == 2 }

func (s Settings) validateFormat(p *Profile) error {
	switch {
	case s.Format != "" && s.Format != Swiss && s.Format != RoundRobin:
		return fmt.Errorf("There is no format %q. Choose from: %s, %s.", s.Format, Swiss, RoundRobin)
	case s.Format == RoundRobin && !p.ForTwo():
		return fmt.Errorf("A round robin needs a game that is always between two, and %s is not.", p.Name)
	}
	return nil
}

type within struct {
	what               string
	value, least, most int
}

func checkRanges(ranges ...within) error {
	for _, r := range ranges {
		if r.value < r.least || r.value > r.most {
			return fmt.Errorf("%s must be from %d to %d, not %d.", r.what, r.least, r.most, r.value)
		}
	}
	return nil
}

func (s Settings) validate(p *Profile) error {
	if strings.TrimSpace(s.Name) == "" {
		return errors.New("An event needs a name.")
	}
	for i, table := range s.Hall {
		if table < 1 || table > MaxTable || i > 0 && table <= s.Hall[i-1] {
			return fmt.Errorf("The hall's tables must rise from 1 to at most %d, and %d does not fit.", MaxTable, table)
		}
	}
	return errors.Join(
		checkRanges(
			within{"The number of rounds", len(s.Schedule), 1, MaxRounds},
			within{
				"The rounds that keep clubmates apart", s.ClubRounds, 0, MaxRounds,
			}, within{"The table size", s.TableSize, p.MinSeats, p.MaxSeats},
			within{"The number of top tables", s.TopTables, 0, MaxTable},
			within{"The minutes in a round", s.RoundMinutes, 1, 24 * 60}),
		s.validateOccasion(),
		s.validateGame(p), s.validateFormat(p), p.checkTiebreaks(s.Tiebreaks), s.Unplayed.validate(), s.Judging.validate())
}
