package leagues

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/league"
	"muster/app/internal/league/season"
	"muster/internal/say"
)

// The formulas, in the order of their list.
const (
	byMasters = iota
	byPlace
	byTP
)

// settingsForm is a league's settings, for a new league or an open one.
type settingsForm struct {
	name, first, best *kit.Entry
	formula, rating   *kit.Select
	about             *kit.Text
	firstRow          *fyne.Container
	ratings           []league.Elo
}

func newSettingsForm(s league.Settings, dialog *kit.Dialog, more ...fyne.CanvasObject) *settingsForm {
	f := &settingsForm{
		name: kit.NewEntry("Such as Club Season 2027"), first: kit.Filled("100"), best: kit.NewEntry("All of them"),
		about: kit.Paragraph("", kit.Muted), ratings: []league.Elo{league.UsualElo, league.NAFElo},
	}
	f.name.Text = s.Name
	if s.Best > 0 {
		f.best.Text = fmt.Sprint(s.Best)
	}
	f.formula = kit.NewSelect([]string{"KoW Masters", "By place", "The event's TP"}, func(int) {
		f.describe()
		dialog.Fit()
	})
	if n, is := s.Points.Start(); is {
		f.first.Text = fmt.Sprint(n - 1)
		f.formula.Offer(f.formula.Options, byPlace)
	} else if s.Points == league.ByTP {
		f.formula.Offer(f.formula.Options, byTP)
	}
	labels := []string{"Usual Elo: starts at 1500, K of 32", "NAF: starts at 150, K by the size of the event"}
	if !slices.Contains(f.ratings, s.Elo) {
		f.ratings = append(f.ratings, s.Elo)
		labels = append(labels, fmt.Sprintf("Its own: starts at %d, scale of %d", s.Elo.Start, s.Elo.Scale))
	}
	f.rating = kit.NewSelect(nil, nil)
	f.rating.Offer(labels, slices.Index(f.ratings, s.Elo))
	f.firstRow = kit.Field("Points for first place", f.first)
	dialog.Width = 620
	dialog.Body = kit.Column(append([]fyne.CanvasObject{
		kit.Field("Name", f.name), kit.Field("Points", f.formula), kit.Field("", f.about), f.firstRow,
		kit.Field("Best events that count", f.best), kit.Field("Ratings", f.rating),
	}, more...)...)
	f.describe()
	return f
}

func (f *settingsForm) describe() {
	kit.Reveal(f.formula.SelectedIndex() == byPlace, f.firstRow)
	f.about.Set([]string{
		byMasters: "The winner has 60, and 1 for each player up to 30, and 10 more for two days. " +
			"The other places fall evenly from there.",
		byPlace: "Each place has one point fewer than the place above it, and never below 0.",
		byTP:    "Each player has the TP that they finished with.",
	}[f.formula.SelectedIndex()])
}

func (f *settingsForm) read() (league.Settings, error) {
	s := league.Settings{Name: say.Tidy(f.name.Text), Points: league.KowMasters, Elo: f.ratings[f.rating.SelectedIndex()]}
	var err error
	if strings.TrimSpace(f.best.Text) != "" {
		if s.Best, err = f.best.Whole("The number of events that count"); err != nil {
			return s, err
		}
	}
	switch f.formula.SelectedIndex() {
	case byPlace:
		first, err := f.first.Whole("The points for first place")
		if err != nil {
			return s, err
		}
		s.Points = league.ByPlace(first + 1)
		if _, sound := s.Points.Start(); !sound {
			return s, errors.New("First place must be worth from 1 to 9999 points.")
		}
	case byTP:
		s.Points = league.ByTP
	}
	return s, s.Validate()
}

// Create asks for a new league and writes it. made runs once the dialog has gone.
func Create(hub *screen.Hub, m desk.Muster, made func(path string)) {
	var written string
	folder, dialog := kit.Filled(hub.Folder()), &kit.Dialog{Title: "New league", OK: "Create"}
	form := newSettingsForm(league.Usual("", league.KowMasters), dialog, kit.Field("Keep it in", hub.FolderField(folder)))
	dialog.OnOK = func() error {
		s, err := form.read()
		if err != nil {
			return err
		}
		path := filepath.Join(folder.Text, desk.FileName(s.Name)+season.Extension)
		if err = season.Create(path, &league.League{Settings: s}, m.Now()); err == nil {
			written = path
		}
		return err
	}
	dialog.OnClose = func() {
		if written != "" {
			made(written)
		}
	}
	dialog.Show(hub.Canvas())
}

// Settings asks for changes to the league's settings.
func (p *Page) Settings() {
	dialog := &kit.Dialog{Title: "League settings", OK: "Save"}
	form := newSettingsForm(p.Shown.Settings, dialog)
	dialog.OnOK = func() error {
		s, err := form.read()
		if err != nil || s == p.Shown.Settings {
			return err
		}
		return p.change("Changed the settings", func(l *league.League) error {
			l.Settings = s
			return nil
		})
	}
	dialog.Show(p.hub.Canvas())
}
