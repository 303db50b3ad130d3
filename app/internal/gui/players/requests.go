package players

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// showRequests lists the grudges and the pairs who are never to meet, and adds to them.
func showRequests(hub *screen.Hub) {
	next := len(hub.Shown.Rounds) + 1
	var rounds []string
	for round := next; round <= len(hub.Shown.Settings.Schedule); round++ {
		rounds = append(rounds, fmt.Sprint("Round ", round))
	}
	round := kit.NewSelect(rounds, nil)
	shown := hub.Shown
	list := kit.NewGrid(func(i int) []kit.Item {
		r := shown.Requests[i]
		return []kit.Item{{Text: desk.RequestWords(shown.Event, r)}, {Text: away(shown, r), Tone: kit.Warn}}
	}, kit.Col{Share: 1}, kit.Col{Width: 110})
	list.Blank = "None yet. A grudge fixes a pair for one round."
	list.Fill(len(shown.Requests), 0)
	dialog := &kit.Dialog{Title: "Grudges, and players who are never paired", Width: 640, Height: 420}
	do := func(a desk.Action) {
		err := hub.Do(a)
		shown = hub.Shown
		list.Fill(len(shown.Requests), len(shown.Requests)-1)
		dialog.Refuse(err)
	}
	add := func(round int) {
		hub.PickPlayer("The first player", nil, func(a *scoring.Player) {
			hub.PickPlayer(a.Name+" and…", func(b *scoring.Player) bool { return b.ID != a.ID }, func(b *scoring.Player) {
				do(desk.AddRequest(scoring.Request{Players: [2]scoring.PlayerID{a.ID, b.ID}, Round: round}))
			})
		})
	}
	grudge := kit.NewButton("Add a grudge…", func() { add(next + round.SelectedIndex()) })
	kit.Allow(len(rounds) > 0, grudge, round)
	never := kit.NewButton("Add a never-pair…", func() { add(0) })
	dialog.Body = kit.Column(kit.Row(grudge, kit.Sized(120, 0, round), kit.Space(), never), kit.Grow(list))
	dialog.Extra = []fyne.CanvasObject{kit.NewButton("Remove", func() {
		if list.Chosen >= 0 {
			do(desk.RemoveRequest(shown.Requests[list.Chosen]))
		}
	})}
	dialog.Show(hub.Canvas())
}

// away says so when one of a request's players is not in the field.
func away(s *screen.Snapshot, r scoring.Request) string {
	for _, id := range r.Players {
		if status := s.Player(id).Status; status == scoring.Absent || status == scoring.Dropped {
			return "one is " + string(status)
		}
	}
	return ""
}
