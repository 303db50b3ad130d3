package desk

import (
	"slices"
	"strconv"
	"strings"

	"muster/internal/say"
	"muster/scoring"
)

// changeRules makes an action that scores every slip again by the changed rules.
func changeRules(edit func(*scoring.Event) (string, error)) Action {
	return action(func(e *scoring.Event) (string, error) {
		before := slices.Clone(e.Settings.Schedule)
		words, err := edit(e)
		if err == nil {
			e.FitGame()
			err = e.Validate()
		}
		if err != nil {
			return "", err
		}
		for i, round := range e.Rounds {
			now := e.Scenarios[e.Settings.Schedule[i]]
			if games, out := round.Progress(); len(out) < games && now.ID != before[i] && !related(now, e.Scenarios[before[i]]) {
				return "", say.New(HasResult, aboutRound(i+1),
					"Round %d has results, so it can change only to a copy of its own scenario.", i+1)
			}
		}
		return words, e.Rescore()
	})
}

// related reports whether one scenario is a copy of the other, or both are copies of a third.
func related(a, b *scoring.Scenario) bool {
	return a.BasedOn == b.ID || b.BasedOn == a.ID || a.BasedOn != "" && a.BasedOn == b.BasedOn
}

// Configure changes the settings. edit sees them as they are in the file, so it need set only what it means to.
func Configure(words string, edit func(*scoring.Settings)) Action {
	return changeRules(func(e *scoring.Event) (string, error) {
		edit(&e.Settings)
		e.Settings = e.Settings.Clone()
		e.Settings.Name = say.Tidy(e.Settings.Name)
		return words, e.SetSchedule(e.Settings.Schedule, len(e.Settings.Schedule))
	})
}

type definition interface {
	Validate() error
	TOML() (string, error)
}

// ownCopy gives a definition as it will be read back from the file, and out of reach of the editor that made it.
func ownCopy[T definition](original T, parse func(string) (T, error)) (T, error) {
	if err := original.Validate(); err != nil {
		return original, err
	}
	text, err := original.TOML()
	if err != nil {
		return original, err
	}
	return parse(text)
}

// SetSystem makes a scoring system the event's own. One with other tiebreaks than the last brings them.
func SetSystem(system *scoring.System) Action {
	return changeRules(func(e *scoring.Event) (string, error) {
		system, err := ownCopy(system, scoring.ParseSystem)
		if err != nil {
			return "", err
		}
		e.Settings.Tiebreaks = TiebreaksUnder(e, system)
		e.System, e.Settings.Unplayed = system, e.Settings.Unplayed.Following(e.System, system)
		return "Set the scoring system to " + system.Name, nil
	}).backedUp("before a change of rules")
}

// SaveScenario adds a scenario to the event, or replaces the event's copy of it. The rounds given are then played
// with it.
func SaveScenario(s *scoring.Scenario, rounds ...int) Action {
	return changeRules(func(e *scoring.Event) (string, error) {
		s, err := ownCopy(s, scoring.ParseScenario)
		if err != nil {
			return "", err
		}
		e.Scenarios[s.ID] = s
		for _, round := range rounds {
			if round < 1 || round > len(e.Settings.Schedule) {
				return "", say.New(NoSuchRound, aboutRound(round), "The event has no round %d.", round)
			}
			e.Settings.Schedule[round-1] = s.ID
		}
		return "Saved the scenario " + s.Name, nil
	}).backedUp("before a change of rules")
}

// Scenarios lists those that an event can use: the built-in ones as the event has them, and then its own.
func Scenarios(e *scoring.Event) []*scoring.Scenario {
	all := slices.Clone(e.Game.Profile().Scenarios)
	builtIn := len(all)
	for _, own := range e.Scenarios {
		if i := slices.IndexFunc(all, func(s *scoring.Scenario) bool { return s.ID == own.ID }); i >= 0 {
			all[i] = own
		} else {
			all = append(all, own)
		}
	}
	slices.SortFunc(all[builtIn:], func(a, b *scoring.Scenario) int { return strings.Compare(a.ID, b.ID) })
	return all
}

// ParseHall reads a list of tables such as "1-12, 15, 20-24".
func ParseHall(text string) ([]int, error) {
	var hall []int
	text = strings.NewReplacer(" - ", "-", "–", "-").Replace(text)
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' || r == ' ' }) {
		from, to, isRange := strings.Cut(word, "-")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.Atoi(from)
		last, errLast := strconv.Atoi(to)
		if errFirst != nil || errLast != nil || first < 1 || last < first || last > scoring.MaxTable {
			return nil, refuse(Unreadable, "%q is not a table or a run of tables. Write them like this: 1-12, 15, 20-24.", word)
		}
		for table := first; table <= last; table++ {
			hall = append(hall, table)
		}
		slices.Sort(hall)
		hall = slices.Compact(hall)
	}
	return hall, nil
}

// HallText is the reverse of ParseHall.
func HallText(hall []int) string {
	var runs []string
	for start, end := 0, 0; start < len(hall); start = end + 1 {
		for end = start; end+1 < len(hall) && hall[end+1] == hall[end]+1; {
			end++
		}
		runs = append(runs, strconv.Itoa(hall[start]))
		if end > start {
			runs[len(runs)-1] += "-" + strconv.Itoa(hall[end])
		}
	}
	return strings.Join(runs, ", ")
}

// SetupRescores reports whether new settings for the army size, army lists or schedule can move the standings.
func SetupRescores(e *scoring.Event, after *scoring.Settings) bool {
	before, played := e.Settings, min(len(e.Rounds), len(after.Schedule))
	return before.ArmySize != after.ArmySize || before.Lists.Bonus != after.Lists.Bonus ||
		before.Lists.Due != after.Lists.Due || !slices.Equal(before.Schedule[:played], after.Schedule[:played])
}
