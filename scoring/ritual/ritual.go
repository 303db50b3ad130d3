// Package ritual scores The Final Ritual, in which a team of Heroes, alone at its
// table, guards the Priestess of Mitra while her Incantations move a token to 0.
package ritual

import (
	"embed"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"

	"muster/scoring"
)

//go:embed scenarios/*.toml systems/*.toml
var builtIn embed.FS

// The game's own tiebreaks. Turns are those that a win had to spare, or that a loss held out for.
const (
	byTurns  = "turns"
	byRelics = "relics"
)

// Game gives The Final Ritual.
func Game() scoring.Game { return game{} }

type game struct{}

var profile = sync.OnceValue(func() *scoring.Profile {
	p := &scoring.Profile{
		ID: "final-ritual", Name: "The Final Ritual", FactionWord: "Heroes",
		Factions: []string{"Three Heroes", "Four Heroes"},
		MinSeats: 1, MaxSeats: 1, UsualSeats: 1, Schedule: []string{"final-ritual"},
		Measures: []scoring.Measure{{ID: byTurns, Label: "Turns"}, {ID: byRelics, Label: "Relics"}},
	}
	p.Scenarios, p.Systems = scoring.MustLoad(builtIn)
	return p
})

func (game) Profile() *scoring.Profile { return profile() }

func (game) Score(r scoring.Rules, slip scoring.Slip, _ int) (scoring.Card, error) {
	siege, err := Read(slip.Facts)
	if err != nil {
		return scoring.Card{}, err
	}
	siege = siege.Under(r.Scenario)
	if err := siege.Check(); err != nil {
		return scoring.Card{}, err
	}
	outcome, verdict := siege.Verdict()
	if outcome == "" {
		return scoring.Card{}, scoring.Refuse("last_turn", "The game is neither won nor lost in turn %d: "+
			"the token is on %d, and the Priestess is alive. If the clock ended it, mark it as stopped.",
			siege.LastTurn, siege.Token())
	}
	score := scoring.Score{Outcome: outcome, Place: 1, Lines: siege.lines(r.Scenario.HouseRule("most-vp", Spaces))}
	score.Measures = map[string]int{byTurns: siege.endTurn(), byRelics: siege.Relics()}
	if outcome == scoring.Win {
		score.Measures[byTurns] = Turns - siege.endTurn()
	}
	card := scoring.Card{
		Scores: []scoring.Score{score}, Remark: verdict,
		Extra: scoring.Facts{"invocation": json.RawMessage(strconv.Itoa(siege.Token()))},
	}
	if siege.endTurn() < siege.LastTurn {
		card.Warnings = []string{
			fmt.Sprintf("The token reached 0 in turn %d, so that counts as the last turn, not %d.",
				siege.endTurn(), siege.LastTurn),
		}
	}
	card.Facts, err = siege.Facts()
	return card, err
}

// Shown gives the turns that were really played, where the measure has those that a win had to spare.
func (game) Shown(measure scoring.Tiebreak, score scoring.Score) int {
	figure, measured := score.Measures[string(measure)]
	if measured && measure == byTurns && score.Outcome == scoring.Win {
		return Turns - figure
	}
	return figure
}

// Favours says what the turns reward, since more of them is not always better.
func (game) Favours(measure scoring.Tiebreak) string {
	if measure == byTurns {
		return "Earlier wins and later losses rank higher."
	}
	return ""
}

// Decide gives a score set by hand its outcome:
// by its TP when it has them, and otherwise by whether the token went all the way.
func (game) Decide(r scoring.Rules, result *scoring.Result) {
	score := &result.Scores[0]
	won := score.VP >= r.Scenario.HouseRule("most-vp", Spaces)
	if result.Slip.TP != nil {
		won = result.Slip.TP[0] >= r.System.Win
	}
	score.Place, score.Outcome = 1, scoring.Loss
	if won {
		score.Outcome = scoring.Win
	}
}

func (s Siege) lines(most int) []scoring.Line {
	var lines []scoring.Line
	scored := 0
	for _, incantation := range s.Incantations {
		if incantation.Successes == 0 {
			continue
		}
		moved := min(incantation.Successes, min(most, Spaces)-scored)
		words := fmt.Sprintf("Turn %d, %s", incantation.Turn, incantation.words())
		scored += moved
		if moved < incantation.Successes {
			words += fmt.Sprintf(", up to %d VP in all", scored)
		}
		lines = append(lines, scoring.Line{Words: words, Halves: scoring.Halves(2 * moved)})
	}
	return lines
}

func (i Incantation) words() string {
	return scoring.Count(i.Successes, "success", "successes") + " from " + scoring.Count(i.Relics, "Relic", "Relics")
}

// Reseat has nothing to move, as a team sits alone.
func (game) Reseat(_ *scoring.Scenario, facts scoring.Facts, _ []int) (scoring.Facts, error) {
	return facts, nil
}

// printedIncantations is how many rows a blank slip has, which is more than a game usually needs.
const printedIncantations = 6

func (game) Boxes(scenario *scoring.Scenario, facts scoring.Facts, _ []string) []scoring.Box {
	boxes := []scoring.Box{
		{Label: "Heroes", Hint: "3 or 4"}, {Label: "Heroes alive", Hint: "at the end"},
		{Label: "Priestess alive", Hint: "yes or no"},
		{Label: "Last turn", Hint: fmt.Sprintf("1 to %d", Turns)},
		{Label: "Relics left", Hint: fmt.Sprintf("0 to %d", Siege{}.Under(scenario).FirstRelics())},
		{Label: "Stopped", Hint: "yes, if the clock ended the game"},
	}
	var cells []scoring.Cell
	if len(facts) > 0 {
		s, err := Read(facts)
		if err != nil {
			return []scoring.Box{{Label: "Unreadable slip", Cells: []scoring.Cell{{Text: err.Error()}}}}
		}
		answer := map[bool]string{true: "Yes", false: "No"}
		cells = []scoring.Cell{
			scoring.NumberCell(s.Heroes), scoring.NumberCell(s.HeroesAlive),
			{Text: answer[s.PriestessAlive]}, scoring.NumberCell(s.LastTurn), scoring.NumberCell(s.Under(scenario).Relics()),
			{Text: answer[s.Stopped]},
		}
		for _, incantation := range s.Incantations {
			cells = append(cells, scoring.Cell{Text: fmt.Sprintf("Turn %d, %s", incantation.Turn, incantation.words())})
		}
	}
	for i := range max(printedIncantations, len(cells)-len(boxes)) {
		boxes = append(boxes, scoring.Box{Label: fmt.Sprintf("Incantation %d", i+1), Hint: "turn, Relics, successes"})
	}
	for i := range boxes {
		boxes[i].Cells = make([]scoring.Cell, 1)
		if i < len(cells) {
			boxes[i].Cells[0] = cells[i]
		}
	}
	return boxes
}

// Invent makes up plausible figures. They are no model of the yellow die.
func (game) Invent(e *scoring.Event, r scoring.Rules, players []scoring.PlayerID, random *rand.Rand) scoring.Slip {
	heroes := 3 + random.IntN(2)
	if e != nil && len(players) == 1 {
		if i := slices.Index(profile().Factions, e.Player(players[0]).Faction); i >= 0 {
			heroes = 3 + i
		}
	}
	s := Siege{Heroes: heroes, HeroesAlive: heroes, PriestessAlive: true, House: r.Scenario}
	relics := s.FirstRelics()
	for outcome := scoring.Outcome(""); outcome == ""; outcome, _ = s.Verdict() {
		s.LastTurn++
		if s.LastTurn > 2 && random.IntN(3) == 0 {
			relics = max(relics-1, 0)
		}
		switch danger := random.IntN(24); {
		case s.LastTurn > 4 && danger < 3:
			s.PriestessAlive = false
		case s.LastTurn > 3 && danger < 7:
			s.HeroesAlive = max(s.HeroesAlive-1, 0)
		case s.LastTurn%3 == 2:
			s.Incantations = append(s.Incantations,
				Incantation{Turn: s.LastTurn, Relics: relics, Successes: min(relics, 1) + random.IntN(relics+1)})
		}
		s.RelicsLeft = new(relics)
	}
	facts, _ := s.Facts() // Lists of numbers always encode.
	return scoring.Slip{Facts: facts}
}
