package setup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/scoring"
)

// schedule is the number of rounds, and a list to choose each one's scenario from.
type schedule struct {
	form  *form[settings]
	count *kit.Entry
	// ids outlasts a smaller count, so that typing 12 by way of 1 loses no choice. The first shown of them are in use.
	ids       []string
	shown     int
	scenarios []*scoring.Scenario
	lists     []*kit.Select
	rows      *fyne.Container
	content   *fyne.Container
}

func newSchedule(f *form[settings]) *schedule {
	s := &schedule{form: f, count: kit.NewEntry(""), rows: kit.Spaced(4)}
	s.count.OnChanged = func(string) {
		if rounds, err := parseSchedule(s.count.Text, s.ids); err == nil {
			s.ids, s.shown = append(s.ids, rounds[min(len(s.ids), len(rounds)):]...), len(rounds)
			s.draw()
		}
		f.touch()
	}
	// As text, a schedule is the count and then the ids, a line each.
	text := func(count string, ids []string) string { return count + "\n" + strings.Join(ids, "\n") }
	s.content = kit.Column(f.add(&field[settings]{label: "Rounds", control: s.count,
		get:   func(in *settings) string { return text(strconv.Itoa(len(in.Schedule)), in.Schedule) },
		typed: func() string { return text(s.count.Text, s.ids[:s.shown]) },
		put: func(text string) {
			lines := strings.Split(text, "\n")
			s.ids, s.shown = lines[1:], len(lines)-1
			s.count.SetText(lines[0])
			s.draw()
		},
		parse: func(text string) (func(*settings), error) {
			lines := strings.Split(text, "\n")
			rounds, err := parseSchedule(lines[0], lines[1:])
			return func(in *settings) { in.Schedule = slices.Clone(rounds) }, err
		},
		spell: func(string) string {
			return strings.Join(kit.Labels(s.ids[:s.shown], func(id string) string { return nameOf(s.scenarios, id) }), ", ")
		},
	}, narrow("Number of rounds", s.count)), s.rows)
	return s
}

func parseSchedule(count string, ids []string) ([]string, error) {
	rounds, err := parseWhole(count)
	if err != nil {
		return nil, err
	}
	return scoring.Cycle(ids, rounds)
}

func nameOf(scenarios []*scoring.Scenario, id string) string {
	if i := indexOf(scenarios, id); i >= 0 {
		return scenarios[i].Name
	}
	return id
}

func indexOf(scenarios []*scoring.Scenario, id string) int {
	return slices.IndexFunc(scenarios, func(s *scoring.Scenario) bool { return s.ID == id })
}

func (s *schedule) offer(e *scoring.Event) {
	s.scenarios = desk.Scenarios(e)
	s.draw()
}

func (s *schedule) draw() {
	for round := len(s.lists); round < s.shown; round++ {
		list := kit.NewSelect(nil, func(i int) {
			s.ids[round] = s.scenarios[i].ID
			s.form.touch()
		})
		s.lists = append(s.lists, list)
		s.rows.Add(wide(fmt.Sprint("Round ", round+1), list))
	}
	labels := kit.Labels(s.scenarios, slip.ScenarioLabel)
	for round, list := range s.lists {
		reveal(round < s.shown, s.rows.Objects[round], s.count)
		if round < s.shown {
			list.Offer(labels, indexOf(s.scenarios, s.ids[round]))
		}
	}
}
