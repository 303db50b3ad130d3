package standings

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// judging is a grid for quick entry: type a mark on a player's row and press Enter.
type judging struct {
	host    *screen.Host
	snap    *screen.Snapshot
	search  *kit.Entry
	column  *kit.Select
	grid    *kit.Grid
	help    *kit.Text
	content *fyne.Container

	rows    []*scoring.Player
	marks   map[scoring.Mark]int
	ballots map[scoring.PlayerID][2]scoring.PlayerID
	// typed is the mark being typed, for the player typedFor.
	typed    string
	typedFor scoring.PlayerID
}

func newJudging(host *screen.Host) *judging {
	j := &judging{host: host, search: kit.NewEntry("Find a player, then Enter"), help: kit.Paragraph("", kit.Muted)}
	j.grid = kit.NewGrid(j.row)
	j.grid.Blank, j.grid.OnKey, j.grid.OnRune = "Nobody to judge", j.key, j.typeRune
	j.grid.OnChoose, j.grid.OnLeave = func(int) { j.commit() }, func() { j.commit() }
	j.grid.OnOpen = func(i int) {
		if j.voting() {
			j.ballot(j.rows[i])
		}
	}
	j.search.OnChanged = func(text string) {
		j.filter()
		if text != "" {
			j.grid.Choose(0)
		}
	}
	j.search.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyReturn && j.grid.Chosen >= 0 {
			kit.Focus(j.grid)
			j.grid.OnOpen(j.grid.Chosen)
		}
		return key == fyne.KeyReturn || j.grid.Steer(key)
	}
	j.column = kit.NewSelect(nil, func(int) {
		j.typed = ""
		j.Render(j.snap)
	})
	j.content = kit.Card(kit.Column(kit.Row(kit.Grow(j.search), kit.Sized(240, 0, j.column)), j.help, kit.Grow(j.grid)))
	return j
}

func (j *judging) Content() fyne.CanvasObject { return j.content }

func (j *judging) kind() scoring.MarkKind {
	return []scoring.MarkKind{scoring.Paint, scoring.Sports}[max(j.column.SelectedIndex(), 0)]
}

func (j *judging) voting() bool { return j.kind() == scoring.Sports && j.snap.Settings.Judging.Votes }

func (j *judging) Render(s *screen.Snapshot) {
	j.snap, j.marks, j.ballots = s, map[scoring.Mark]int{}, map[scoring.PlayerID][2]scoring.PlayerID{}
	for _, m := range s.Marks {
		j.marks[scoring.Mark{Player: m.Player, Kind: m.Kind}] = m.Points
	}
	for _, v := range s.Votes {
		ballot := j.ballots[v.Voter]
		ballot[v.Choice-1] = v.For
		j.ballots[v.Voter] = ballot
	}
	settings := s.Settings.Judging
	columns := []string{fmt.Sprint("Paint marks, 0 to ", settings.MostPaint), fmt.Sprint("Sports marks, 0 to ", settings.MostSports)}
	if settings.Votes {
		columns[1] = "Favourite-opponent votes"
	}
	j.column.Offer(columns, max(j.column.SelectedIndex(), 0))
	j.grid.Cols = []kit.Col{{Title: "Name", Share: 3}, {Title: s.Game.Profile().FactionWord, Share: 2}, kit.Figures("Mark", 100), {Share: 2}}
	help := "Type a mark on a player's row, and Enter. Delete makes them unjudged again. The highest marks, and votes, are set under Event, Scoring."
	if j.voting() {
		j.grid.Cols = []kit.Col{{Title: "Voter", Share: 1}, {Title: "First choice", Share: 1}, {Title: "Second choice", Share: 1}}
		help = "Enter opens a player's ballot, which offers only their opponents. A first choice counts double."
	}
	j.help.Say(help, kit.Muted)
	j.filter()
}

func (j *judging) filter() {
	j.rows = slices.DeleteFunc(desk.Search(j.snap.Event, j.search.Text), func(p *scoring.Player) bool { return p.Spare || p.Status == scoring.Absent })
	j.grid.Fill(len(j.rows), max(j.grid.Chosen, 0))
}

func (j *judging) row(i int) []kit.Item {
	if i >= len(j.rows) {
		return nil
	}
	p := j.rows[i]
	if j.voting() {
		items := []kit.Item{{Text: p.Name}, {Text: "no ballot", Tone: kit.Warn}, {}}
		for choice, id := range j.ballots[p.ID] {
			if id != 0 {
				items[choice+1] = kit.Item{Text: j.snap.Player(id).Name}
			}
		}
		return items
	}
	mark := kit.Item{Text: "unjudged", Tone: kit.Muted}
	if points, given := j.marks[scoring.Mark{Player: p.ID, Kind: j.kind()}]; given {
		mark = kit.Item{Text: fmt.Sprint(points), Bold: true}
	}
	if j.typed != "" && j.typedFor == p.ID {
		mark = kit.Item{Text: j.typed + "_", Tone: kit.Warn, Bold: true}
	}
	return []kit.Item{{Text: p.Name}, {Text: p.Faction, Tone: kit.Muted}, mark}
}

// typeRune takes digits as the mark, and a letter as the start of the next search.
func (j *judging) typeRune(r rune) {
	switch {
	case r < '0' || r > '9':
		if j.commit() {
			j.search.SetText("")
			kit.Focus(j.search)
			j.search.TypedRune(r)
		}
	case !j.voting() && j.grid.Chosen >= 0 && len(j.typed) < 4:
		j.typed, j.typedFor = j.typed+string(r), j.rows[j.grid.Chosen].ID
		j.grid.Refresh()
	}
}

func (j *judging) key(key fyne.KeyName) bool {
	switch {
	case j.voting() || j.grid.Chosen < 0:
		return false
	case key == fyne.KeyReturn:
		if j.commit() {
			j.onward()
		}
	case key == fyne.KeyBackspace && j.typed != "":
		j.typed = j.typed[:len(j.typed)-1]
		j.grid.Refresh()
	case key == fyne.KeyDelete:
		j.typed = ""
		j.save(desk.SetMark(j.rows[j.grid.Chosen].ID, j.kind(), nil))
	default:
		return false
	}
	return true
}

// onward goes to the next row, or back to an empty search if that is how this player was found.
func (j *judging) onward() {
	if j.search.Text == "" {
		j.grid.Choose(j.grid.Chosen + 1)
		return
	}
	j.search.SetText("")
	kit.Focus(j.search)
}

// commit saves the mark being typed, if any, and reports whether all is well.
func (j *judging) commit() bool {
	points, blank := strconv.Atoi(j.typed)
	j.typed = ""
	return blank != nil || j.save(desk.SetMark(j.typedFor, j.kind(), &points))
}

func (j *judging) save(a desk.Action) bool {
	err := j.host.Do(a)
	j.grid.Refresh()
	if err != nil {
		j.help.SetError(err)
	}
	return err == nil
}

func (j *judging) ballot(voter *scoring.Player) {
	ids := append([]scoring.PlayerID{0}, j.snap.Opponents(voter.ID)...)
	names := append([]string{"(blank)"}, j.snap.Names(ids[1:])...)
	var choices [2]*kit.Select
	for i := range choices {
		choices[i] = kit.NewSelect(nil, nil)
		choices[i].Offer(names, max(slices.Index(ids, j.ballots[voter.ID][i]), 0))
	}
	(&kit.Dialog{Title: voter.Name + "'s ballot", OK: "Save", OnClose: j.onward,
		Body: kit.Column(kit.Field("First choice", choices[0]), kit.Field("Second choice", choices[1])),
		OnOK: func() error {
			return j.host.Do(desk.SetBallot(voter.ID, ids[choices[0].SelectedIndex()], ids[choices[1].SelectedIndex()]))
		}}).Show(j.host.Canvas())
}
