package scoring

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// Event is a whole tournament at one moment. One that has been handed out is never changed: edit a Clone.
type Event struct {
	Game     Game
	Settings Settings
	// System and Scenarios are the event's own copies, so that a new Muster never rescores an old event.
	System    *System
	Scenarios map[string]*Scenario
	// Players are in order of their ids.
	Players []Player
	// Rounds are those published so far.
	Rounds      []Round
	Requests    []Request
	AskedByes   []AskedBye
	Adjustments []Adjustment
	Marks       []Mark
	Votes       []Vote
	Records     []Record
	// Teams are in order of their ids. They, and the three lists after them, are empty but in a team event.
	Teams           []Team
	Squads          []SquadPlace
	Matches         []Match
	TeamAdjustments []TeamAdjustment
	// ImportedPlaces are kept by the imports of a team event.
	ImportedPlaces []ImportedPlace
	// Members has two for each entry of a doubles event.
	Members []Member
	// Cuts has one at most.
	Cuts     []Cut
	Seeds    []Seed
	Advances []Advance
	// Circle is the draw of a round robin from when round 1 is published, with 0 in an empty place.
	Circle []Seed
	// Rubric is empty while paint is a single mark, and Prizes while the awards are the usual ones.
	Rubric      []Criterion
	RubricMarks []RubricMark
	GameMarks   []GameMark
	Prizes      []Prize
	// Paperwork has one at most for each player, and Logos one at most.
	Paperwork []Paperwork
	Logos     []Logo
	// Ratings seed round 1. With none it is drawn by lot.
	Ratings []Rating
}

// Round is one published round.
type Round struct {
	Number int
	// Tables are in order of their numbers, and byes follow them.
	Tables   []Table
	Warnings []string
}

// Table is one game, or one bye.
type Table struct {
	// Number is 0 for a bye.
	Number int
	// Players are in seat order. The list is replaced, never changed in place.
	Players []PlayerID
	// Host runs the table without playing, in games that have one.
	Host string
	// Reason says why the pairing differs from plain neighbours.
	Reason string
	// Result is nil until the slip is in.
	Result *Result
}

// IsBye reports whether the table is a bye.
func (t Table) IsBye() bool { return t.Number == 0 }

// Request is the organiser's wish about two players.
type Request struct {
	Players [2]PlayerID `json:"players"`
	// Round is the round of a grudge. With 0 the two are never to be paired.
	Round int `json:"round"`
}

// Adjustment is a bonus or a penalty.
type Adjustment struct {
	Player PlayerID `json:"player"`
	// Round is the latest round when it was given. Standings as of an earlier one leave it out.
	Round  int    `json:"round"`
	Points int    `json:"points"`
	Reason string `json:"reason"`
}

// Record is one entry of a Campaign. The game gives Kind and Data their meaning, and the order of records counts.
type Record struct {
	Player PlayerID        `json:"player"`
	Round  int             `json:"round"`
	Kind   string          `json:"kind"`
	Data   json.RawMessage `json:"data"`
}

// NewEvent gives an event with the game's defaults, five rounds and no players.
func NewEvent(game Game, name string, seed int64) (*Event, error) {
	p := game.Profile()
	e := &Event{Game: game, System: p.Systems[0], Scenarios: map[string]*Scenario{}, Settings: Settings{
		Name: name, ArmySize: 2300, Seed: seed, Tiebreaks: slices.Clone(p.Systems[0].Tiebreaks),
		ClubRounds: 1, TableSize: p.UsualSeats,
		Unplayed: UsualUnplayed(), Judging: usualJudging(), RoundMinutes: 120,
	}}
	if p.Described() {
		// Nothing says that its second figure is in points of an army, so no unplayed game is awarded any.
		e.Settings.ArmySize, e.Settings.Unplayed.ByeKills, e.Settings.Unplayed.ConcessionKills = 0, 0, 0
	}
	e.Settings.Unplayed.WalkoverTP = usualWalkover(e.System)
	return e, e.SetSchedule(p.Schedule, 5)
}

// SetSchedule gives each round its scenario, and copies into the event any that it does not have yet.
// A refusal leaves the event as it was.
func (e *Event) SetSchedule(scenarios []string, rounds int) (err error) {
	found := map[string]*Scenario{}
	for _, id := range scenarios {
		if found[id], err = e.FindScenario(id); err != nil {
			return err
		}
	}
	schedule, err := Cycle(scenarios, rounds)
	if err != nil {
		return err
	}
	e.Settings.Schedule = schedule
	for _, id := range schedule {
		e.Scenarios[id] = found[id]
	}
	return nil
}

// FindScenario gives the event's own copy of a scenario, or else the built-in one.
func (e *Event) FindScenario(id string) (*Scenario, error) {
	if own := e.Scenarios[id]; own != nil {
		return own, nil
	}
	return e.Game.Profile().Scenario(id)
}

// Clone gives a copy that can be edited without touching e. Results and definitions are shared, as they never change.
func (e *Event) Clone() *Event {
	c := *e
	c.Settings, c.Scenarios = e.Settings.Clone(), maps.Clone(e.Scenarios)
	c.Players, c.Rounds, c.Requests = slices.Clone(e.Players), slices.Clone(e.Rounds), slices.Clone(e.Requests)
	c.Adjustments, c.Records = slices.Clone(e.Adjustments), slices.Clone(e.Records)
	c.AskedByes = slices.Clone(e.AskedByes)
	c.Marks, c.Votes = slices.Clone(e.Marks), slices.Clone(e.Votes)
	c.ImportedPlaces = slices.Clone(e.ImportedPlaces)
	c.Teams, c.Squads, c.Matches = slices.Clone(e.Teams), slices.Clone(e.Squads), slices.Clone(e.Matches)
	c.TeamAdjustments, c.Members = slices.Clone(e.TeamAdjustments), slices.Clone(e.Members)
	c.Cuts, c.Seeds, c.Advances = slices.Clone(e.Cuts), slices.Clone(e.Seeds), slices.Clone(e.Advances)
	c.Circle, c.Ratings = slices.Clone(e.Circle), slices.Clone(e.Ratings)
	c.Paperwork, c.Logos = slices.Clone(e.Paperwork), slices.Clone(e.Logos)
	c.Rubric, c.RubricMarks = slices.Clone(e.Rubric), slices.Clone(e.RubricMarks)
	c.GameMarks, c.Prizes = slices.Clone(e.GameMarks), slices.Clone(e.Prizes)
	for i := range c.Rounds {
		c.Rounds[i].Tables = slices.Clone(c.Rounds[i].Tables)
	}
	return &c
}

func (e *Event) indexOf(id PlayerID) int {
	if i := int(id) - 1; i >= 0 && i < len(e.Players) && e.Players[i].ID == id {
		return i
	}
	byID := func(p Player, id PlayerID) int { return cmp.Compare(p.ID, id) }
	if i, found := slices.BinarySearchFunc(e.Players, id, byID); found {
		return i
	}
	return -1
}

// Player finds a player by id, or gives nil.
func (e *Event) Player(id PlayerID) *Player {
	if i := e.indexOf(id); i >= 0 {
		return &e.Players[i]
	}
	return nil
}

// Names gives the names of players of the event.
func (e *Event) Names(ids []PlayerID) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = e.Player(id).Name
	}
	return names
}

// Rules gives the rules of a round, counted from 1.
func (e *Event) Rules(round int) Rules {
	return e.RulesFor(e.Scenarios[e.Settings.Schedule[round-1]])
}

// RulesFor gives the event's rules with any scenario.
func (e *Event) RulesFor(s *Scenario) Rules {
	r := Rules{Game: e.Game, Scenario: s, System: e.System, ArmySize: e.Settings.ArmySize, Unplayed: e.Settings.Unplayed}
	if e.withoutKills(s) {
		r.Unplayed.ByeKills, r.Unplayed.ConcessionKills = 0, 0
	}
	return r.WithTiebreaks(e.Settings.Tiebreaks)
}

// withoutKills reports whether games of a scenario go without kills, so that no unplayed one may be awarded any.
func (e *Event) withoutKills(s *Scenario) bool {
	return e.SkipsKills() && !s.needsKills() && !e.System.needsKills()
}

// Round finds a published round.
func (e *Event) Round(number int) (*Round, error) {
	if len(e.Rounds) == 0 {
		return nil, fmt.Errorf("No round of %s has been paired yet.", e.Settings.Name)
	}
	if number < 1 || number > len(e.Rounds) {
		return nil, fmt.Errorf("There is no round %d: the latest is round %d.", number, len(e.Rounds))
	}
	return &e.Rounds[number-1], nil
}

// Table finds a table by its number.
func (r *Round) Table(number int) (*Table, error) {
	i := slices.IndexFunc(r.Tables, func(t Table) bool { return t.Number == number && !t.IsBye() })
	if i < 0 {
		return nil, fmt.Errorf("Round %d has no table %d.", r.Number, number)
	}
	return &r.Tables[i], nil
}

// TableOf gives a player's table and their seat counted from 0, or nil when they are not in the round.
func (r *Round) TableOf(id PlayerID) (*Table, int) {
	for i := range r.Tables {
		if seat := slices.Index(r.Tables[i].Players, id); seat >= 0 {
			return &r.Tables[i], seat
		}
	}
	return nil, 0
}

// Progress gives the number of games, byes left out, and the tables whose slips are still to come.
func (r *Round) Progress() (games int, out []int) {
	for _, table := range r.Tables {
		if !table.IsBye() {
			games++
		}
		if table.Result == nil {
			out = append(out, table.Number)
		}
	}
	return games, out
}

// Score scores a slip for a table of a round, with whatever the event says of the players at it.
func (e *Event) Score(round int, t Table, slip Slip) (*Result, error) {
	rules := e.Rules(round)
	result, err := e.scoreTable(rules, round, t, slip)
	if err != nil {
		return nil, err
	}
	// Rules that need kills have refused a slip without them, unless the organiser set its score by hand.
	overturnedKills := 100
	if e.withoutKills(rules.Scenario) {
		result.KillsMissing, overturnedKills = false, 0
	}
	if e.Game.Profile().Described() {
		overturnedKills = 0
	}
	out := make([]bool, len(t.Players))
	for seat, id := range t.Players {
		out[seat] = e.Player(id).Overturned
		if rules.Unplayed.RingerAsBye && len(t.Players) == 2 && result.Met() && e.Player(t.Players[1-seat]).Spare {
			rules.againstRinger(result, seat)
		}
	}
	if slices.Contains(out, true) {
		rules.overturn(result, out, overturnedKills)
		if t.IsBye() {
			result.Ending = Bye
		}
	}
	return result, nil
}

func (e *Event) scoreTable(rules Rules, round int, t Table, slip Slip) (*Result, error) {
	switch {
	case !t.IsBye():
		return rules.Among(e.Names(t.Players)).Score(slip, len(t.Players))
	case len(t.Players) == 1:
		return rules.byeWorth(e.AskedBye(t.Players[0], round)), nil
	}
	return rules.Bye(), nil
}

// Rescore scores every slip again, after a change to the rules. It refuses when one no longer fits them.
func (e *Event) Rescore() error {
	for _, round := range e.Rounds {
		for i, table := range round.Tables {
			if table.Result == nil {
				continue
			}
			result, err := e.Score(round.Number, table, table.Result.Slip)
			if err != nil {
				return fmt.Errorf("The slip of round %d, table %d does not fit these rules. %w", round.Number, table.Number, err)
			}
			if !result.Same(table.Result) {
				round.Tables[i].Result = result
			}
		}
	}
	return nil
}
