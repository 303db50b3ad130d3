package players

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/lookup"
	"muster/app/internal/gui/screen"
	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// noTeam is the id of the row for those who are in no team.
const noTeam scoring.TeamID = -1

// teamList lists the teams beside the squad of one.
type teamList struct {
	hub     *screen.Hub
	names   *lookup.List[teams.Squad]
	count   *kit.Text
	card    *squadCard
	content *fyne.Container
}

func newTeamList(hub *screen.Hub) *teamList {
	t := &teamList{hub: hub, count: kit.NewText("", kit.Style{Tone: kit.Muted})}
	t.names = lookup.New("Find a team", lookup.Source[teams.Squad]{
		Find: t.find, Near: func(string) []teams.Squad { return nil }, Row: t.row,
		Who: func(s teams.Squad) (scoring.PlayerID, string) { return scoring.PlayerID(s.ID), s.Name },
	}, kit.Col{Title: "Team", Share: 3}, kit.Col{Title: "Captain", Share: 3}, kit.Figures("Players", 64),
		kit.Col{Width: 10}, kit.Col{Title: "Squad", Share: 3})
	t.names.Grid.Blank = "No team to show. Add one, or import a sign-up sheet with a Team column under Everyone."
	t.card = newSquadCard(hub, t.Focus)
	t.names.OnChoose = t.card.show
	t.names.OnOpen = func(s teams.Squad) {
		t.card.show(s)
		kit.FocusFirst(t.card.content)
	}
	list := kit.Column(t.names.Search, t.names.Note, kit.Grow(t.names.Grid))
	t.content = kit.Spaced(10, kit.Row(kit.Grow(t.count), kit.NewButton("Add a team…", t.askToAdd)),
		kit.Grow(kit.Row(kit.Share(1.5, kit.Card(list)), kit.Share(1, kit.Card(t.card.content)))))
	return t
}

func (t *teamList) Content() fyne.CanvasObject { return t.content }
func (t *teamList) Focus()                     { kit.Focus(t.names.Search) }

func (t *teamList) Key(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		t.point(t.card.squad.ID)
		t.Focus()
	}
}

// find has those who are in no team first, as they are what is left to do.
func (t *teamList) find(typed string) []teams.Squad {
	found, loose := desk.SearchTeams(t.hub.Shown.Event, typed), teams.Unattached(t.hub.Shown.Event)
	if typed != "" || len(loose) == 0 {
		return found
	}
	return append([]teams.Squad{{Team: scoring.Team{ID: noTeam, Name: "In no team"}, Players: loose}}, found...)
}

func (t *teamList) Render(s *screen.Snapshot) {
	t.names.Reload()
	shown, short := teams.Squad{}, 0
	for i, squad := range t.find("") {
		if i == 0 || squad.ID == t.card.squad.ID {
			shown = squad
		}
		if strength := desk.StrengthOf(s.Event, squad); squad.ID != noTeam && strength.Short > len(strength.Missing) {
			short++
		}
	}
	t.card.show(shown)
	t.names.Point(scoring.PlayerID(shown.ID))
	counts := []string{fmt.Sprint(say.Count(len(s.Teams), "team", "teams"), " of ", s.Settings.Teams.Size)}
	if short > 0 {
		counts = append(counts, fmt.Sprint(short, " short of players"))
	}
	if loose := teams.Unattached(s.Event); len(loose) > 0 {
		counts = append(counts, say.Count(len(loose), "player", "players")+" in no team")
	}
	t.count.Set(strings.Join(counts, " · "))
}

func (t *teamList) point(id scoring.TeamID) {
	t.names.Clear()
	t.card.squad.ID = id
	t.Render(t.hub.Shown)
}

func (t *teamList) row(s teams.Squad) []kit.Item {
	count := kit.Item{Text: fmt.Sprint(len(s.Players))}
	if s.ID == noTeam {
		return []kit.Item{{Text: s.Name, Tone: kit.Warn, Bold: true}, {}, count, {}, {Text: "not paired", Tone: kit.Warn}}
	}
	strength, captain := desk.StrengthOf(t.hub.Shown.Event, s), kit.Item{Text: "–", Tone: kit.Muted}
	if p := t.hub.Shown.Player(s.Captain); p != nil {
		captain = kit.Item{Text: p.Name}
	}
	state := kit.Item{Text: strength.Words, Tone: kit.Good}
	if strength.Gone {
		state.Tone = kit.Muted
	} else if strength.Short > 0 || len(strength.Missing) > 0 {
		state.Tone = kit.Warn
	}
	return []kit.Item{{Text: s.Name, Bold: s.Present > 0}, captain, count, {}, state}
}

func (t *teamList) askToAdd() {
	name := kit.NewEntry("")
	(&kit.Dialog{Title: "Add a team", OK: "Add", Body: kit.Field("Name", name), OnOK: func() error {
		if err := t.hub.Do(desk.AddTeam(name.Text)); err != nil {
			return err
		}
		if team := teams.Named(t.hub.Shown.Event, name.Text); team != nil {
			t.point(team.ID)
		}
		return nil
	}, OnClose: func() { kit.Focus(t.card.add) }}).Show(t.hub.Canvas())
}

// groupWord heads the column of groupOf.
func groupWord(e *scoring.Event) string {
	if teams.On(e) {
		return "Team"
	}
	return "Club"
}

// groupOf gives a player's club, or in a team event their team.
func groupOf(e *scoring.Event, p *scoring.Player, tone kit.Tone) kit.Item {
	switch team := teams.Of(e, p.ID); {
	case !teams.On(e):
		return kit.Item{Text: p.Club, Tone: tone}
	case team != nil:
		return kit.Item{Text: team.Name, Tone: tone}
	case p.Spare:
		return kit.Item{}
	}
	return kit.Item{Text: "no team", Tone: kit.Warn}
}

// askForTeam moves a player to another team, or out of theirs.
func askForTeam(hub *screen.Hub, p scoring.Player, closed func()) {
	squads := append([]teams.Squad{{Team: scoring.Team{Name: "No team"}}}, desk.SearchTeams(hub.Shown.Event, "")...)
	list, now := kit.NewSelect(nil, nil), 0
	own := teams.Of(hub.Shown.Event, p.ID)
	for i, squad := range squads {
		if own != nil && squad.ID == own.ID {
			now = i
		}
	}
	list.Offer(kit.Labels(squads, func(s teams.Squad) string { return s.Name }), now)
	(&kit.Dialog{
		Title: "The team of " + p.Name, OK: "Move", Body: kit.Field("Team", list), OnClose: closed,
		OnOK: func() error { return hub.Do(desk.SetTeam(p.ID, squads[list.SelectedIndex()].ID)) },
	}).Show(hub.Canvas())
}
