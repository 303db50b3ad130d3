package scoring

import (
	"cmp"
	"fmt"
	"slices"
)

// Judging holds the settings for judged scores and awards.
type Judging struct {
	// MostPaint and MostSports are the highest marks.
	MostPaint  int `json:"most_paint"`
	MostSports int `json:"most_sports"`
	// Votes replaces sports marks with favourite-opponent votes.
	// A second choice is worth VotePoints and a first choice double.
	Votes      bool `json:"votes"`
	VotePoints int  `json:"vote_points"`
	// OverallPodium gives the podium by the Overall standings instead of Battle.
	OverallPodium bool `json:"overall_podium"`
	// OneAwardEach passes an award down when its winner already has one.
	OneAwardEach bool `json:"one_award_each"`
	// SportingTie is the place in the standings that takes a tied Most sporting. Empty means HigherPlace.
	SportingTie TiedPlace `json:"sporting_tie,omitempty"`
	// SportsEachGame takes the sports mark as the mean of opponents' marks, one for each game. Votes overrides it.
	SportsEachGame bool `json:"sports_each_game,omitempty"`
	// FactionLeast is the fewest players of a faction that earn it a prize.
	FactionLeast int `json:"faction_least,omitempty"`
}

// TiedPlace says which of the players who tie for an award takes it.
type TiedPlace string

// The places that can take a tied award.
const (
	HigherPlace TiedPlace = "higher"
	LowerPlace  TiedPlace = "lower"
)

func usualJudging() Judging { return Judging{MostPaint: 20, MostSports: 10, VotePoints: 1} }

func (j Judging) validate() error {
	if !slices.Contains([]TiedPlace{"", HigherPlace, LowerPlace}, j.SportingTie) {
		return fmt.Errorf("A tie for Most sporting goes to the higher or the lower place, not to %q.", j.SportingTie)
	}
	return checkRanges(within{"The highest paint mark", j.MostPaint, 1, maxPoints},
		within{"The highest sports mark", j.MostSports, 1, maxPoints},
		within{"The fewest players for a faction prize", j.FactionLeast, 0, maxPoints},
		within{"The points for a vote", j.VotePoints, 1, maxPoints})
}

// MarkKind says what a judge marked.
type MarkKind string

// The kinds of mark.
const (
	Paint  MarkKind = "paint"
	Sports MarkKind = "sports"
)

// Mark is a judge's mark. A player without one is unjudged, which is not zero.
type Mark struct {
	Player PlayerID `json:"player"`
	Kind   MarkKind `json:"kind"`
	Points int      `json:"points"`
}

// Vote is a player's first or second favourite opponent.
type Vote struct {
	Voter  PlayerID `json:"voter"`
	Choice int      `json:"choice"`
	For    PlayerID `json:"for"`
}

func (e *Event) validateJudged() error {
	marked := map[Mark]bool{}
	for _, m := range e.Marks {
		most, known := map[MarkKind]int{Paint: e.Settings.Judging.MostPaint, Sports: e.Settings.Judging.MostSports}[m.Kind]
		what, key := fmt.Sprintf("%s's %s mark", e.Player(m.Player).Name, m.Kind), Mark{Player: m.Player, Kind: m.Kind}
		if !known || marked[key] {
			return fmt.Errorf("%s is of an unknown kind, or is given twice.", what)
		}
		marked[key] = true
		if err := checkRanges(within{what, m.Points, 0, most}); err != nil {
			return err
		}
	}
	cast := map[Vote]bool{}
	for _, v := range e.Votes {
		choice, person := Vote{Voter: v.Voter, Choice: v.Choice}, Vote{Voter: v.Voter, For: v.For}
		if v.Choice < 1 || v.Choice > 2 || v.Voter == v.For || cast[choice] || cast[person] {
			return fmt.Errorf("%s has a first and a second choice, for two different opponents.", e.Player(v.Voter).Name)
		}
		cast[choice], cast[person] = true, true
	}
	return cmp.Or(e.validateRubric(), e.validateGameMarks(), e.validatePrizes())
}

// Opponents lists those that a player has faced, in the order of the rounds.
func (e *Event) Opponents(id PlayerID) []PlayerID {
	var opponents []PlayerID
	for i := range e.Rounds {
		table, _ := e.Rounds[i].TableOf(id)
		if table == nil || !table.Result.Met() {
			continue
		}
		for _, other := range table.Players {
			if other != id && !slices.Contains(opponents, other) {
				opponents = append(opponents, other)
			}
		}
	}
	return opponents
}

// Overall is one player's line in the Overall standings: Battle plus the judged scores.
type Overall struct {
	Rank   int
	Battle Standing
	// Paint and Sports are nil while the player is unjudged.
	Paint, Sports *int
	Total         TP
}

// Overall gives the Overall standings, best first. Players who are level keep their Battle order.
func (e *Event) Overall() []Overall { return e.OverallOf(e.Standings(len(e.Rounds))) }

// OverallOf is Overall for a Battle order that a format has settled. The players of a cut keep their places.
func (e *Event) OverallOf(battle []Standing) []Overall {
	judging := e.Settings.Judging
	paint, sports, votes := e.Means(Paint), e.Means(Sports), map[PlayerID]int{}
	if judging.Votes {
		clear(sports)
	}
	for _, v := range e.Votes {
		votes[v.For] += (3 - v.Choice) * judging.VotePoints
	}
	rows := make([]Overall, len(battle))
	for i, s := range battle {
		row := Overall{Battle: s, Paint: paint[s.Player.ID].Rounded(), Sports: sports[s.Player.ID].Rounded(), Total: s.TP}
		if judging.Votes && len(e.Votes) > 0 {
			row.Sports = new(votes[s.Player.ID])
		}
		for _, points := range []*int{row.Paint, row.Sports} {
			if points != nil {
				row.Total += TP(*points) * Point
			}
		}
		rows[i] = row
	}
	slices.SortStableFunc(rows, func(a, b Overall) int {
		return cmp.Or(a.Battle.banned-b.Battle.banned, a.Battle.cutRank()-b.Battle.cutRank(),
			cmp.Compare(b.Total, a.Total))
	})
	for i := range rows {
		rows[i].Rank = i + 1
	}
	return rows
}

// judgedPlayers lists everyone whom a mark or a vote names.
func (e *Event) judgedPlayers() (named []PlayerID) {
	for _, m := range e.Marks {
		named = append(named, m.Player)
	}
	for _, v := range e.Votes {
		named = append(named, v.Voter, v.For)
	}
	for _, m := range e.RubricMarks {
		named = append(named, m.Player)
	}
	for _, m := range e.GameMarks {
		named = append(named, m.From, m.For)
	}
	return named
}
