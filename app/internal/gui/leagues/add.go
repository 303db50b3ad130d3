package leagues

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/league"
	"muster/app/internal/league/season"
	"muster/internal/say"
)

// sourceForm asks what a league must know of an event, beyond its places.
type sourceForm struct {
	date, players *kit.Entry
	twoDay        *kit.Check
}

// newSourceForm starts from what the event says of itself, which may be nothing.
func newSourceForm(e league.Event) *sourceForm {
	f := &sourceForm{
		date: kit.Filled(e.Date), players: kit.NewEntry("As many as are listed"),
		twoDay: kit.NewCheck("Five or more games over two days", nil),
	}
	f.date.PlaceHolder, f.twoDay.Checked = "Such as 2027-03-06", e.TwoDay
	return f
}

func (f *sourceForm) read() (o season.Options, err error) {
	o = season.Options{Date: strings.TrimSpace(f.date.Text), TwoDay: f.twoDay.Checked}
	if strings.TrimSpace(f.players.Text) != "" {
		o.Players, err = f.players.Whole("The size of the field")
	}
	return o, err
}

// unchanged is what is said of an event that a league already has just so.
const unchanged = "The league already has that, so nothing has changed"

// Add asks for a finished event or a sheet of places, and takes it into the league.
func (p *Page) Add() {
	kinds := []string{desk.Extension, ".xlsx", ".csv", ".tsv", ".txt"}
	p.hub.ChooseFile("Add a finished event, or a sheet of places", kinds, func(path string) {
		var e league.Event
		p.hub.Background("Reading "+filepath.Base(path), func() (err error) {
			e, err = season.ReadSource(p.muster, path, season.Options{})
			return err
		}, func(err error) {
			// What is wrong with a sheet may be only that it needs a date, or the size of its field.
			sheet := !strings.EqualFold(filepath.Ext(path), desk.Extension)
			if sheet || p.hub.Try(err) {
				p.askToAdd(path, e, sheet)
			}
		})
	})
}

func (p *Page) askToAdd(path string, first league.Event, sheet bool) {
	// An event that is added again keeps what was said of it before.
	if i := slices.IndexFunc(p.Shown.Events, func(e league.Event) bool { return e.Key == first.Key }); i >= 0 {
		first.Date, first.TwoDay = p.Shown.Events[i].Date, p.Shown.Events[i].TwoDay
	}
	form, about, caution := newSourceForm(first), kit.Paragraph("", kit.Muted), kit.Paragraph("", kit.Warn)
	size := kit.Field("Size of the field", form.players)
	size.Hidden = !sheet
	dialog := &kit.Dialog{
		Title: "Add " + cmp.Or(first.Name, filepath.Base(path)), OK: "Add", Width: 560,
		Body: kit.Column(about, kit.Field("Date", form.date), size, kit.Field("", form.twoDay), caution),
	}
	if len(first.Places) > 0 {
		about.Set("It has " + say.Count(len(first.Places), "place", "places") + ", and " +
			say.Count(len(first.Games), "game", "games") + " to rate.")
	}
	warn := func() {
		o, _ := form.read() // A field that cannot be read is refused on Add.
		field := max(o.Players, first.Players)
		caution.Set(p.Shown.Settings.Points.Caution(league.Event{Players: field, TwoDay: o.TwoDay}))
		dialog.Fit()
	}
	form.twoDay.OnChanged, form.players.OnChanged = func(bool) { warn() }, func(string) { warn() }
	dialog.OnOK = func() error {
		o, err := form.read()
		if err != nil {
			return err
		}
		e, err := season.ReadSource(p.muster, path, o)
		if err != nil {
			return err
		}
		words, err := p.file.Add(e)
		if err == nil {
			p.saved(cmp.Or(words, unchanged))
		}
		return err
	}
	dialog.Show(p.hub.Canvas())
	warn()
}

// Offer adds the open event to a league: one of the recent ones, any other, or a new one. added gets its path.
func Offer(hub *screen.Hub, recent []string, added func(path string)) {
	m, now := hub.Desk.Muster, hub.Shown
	date := cmp.Or(string(now.Settings.Date), m.Now().Format(time.DateOnly))
	first, err := season.FromEvent(now.Event, now.ID, season.Options{Date: date})
	if !hub.Try(err) {
		return
	}
	form, path := newSourceForm(first), kit.NewEntry("A "+season.Extension+" file")
	path.Suggestions = recent
	if len(recent) > 0 {
		path.Text = recent[0]
	}
	browse := kit.NewButton("Browse…", func() {
		hub.ChooseFile("Choose a league", []string{season.Extension}, path.SetText)
	})
	(&kit.Dialog{
		Title: "Add " + first.Name + " to a league", OK: "Add", Width: 620,
		Body: kit.Column(kit.Field("League", kit.Row(kit.Grow(path), browse)), kit.Field("Date", form.date),
			kit.Field("", form.twoDay)),
		Extra: []fyne.CanvasObject{kit.NewButton("New league…", func() { Create(hub, m, path.SetText) })},
		OnOK: func() error {
			o, err := form.read()
			if err == nil {
				err = addOpenEvent(hub, path.Completed(), o)
			}
			if err == nil {
				added(path.Completed())
			}
			return err
		},
	}).Show(hub.Canvas())
}

func addOpenEvent(hub *screen.Hub, path string, o season.Options) error {
	if path == "" {
		return errors.New("Choose a league, or make a new one.")
	}
	e, err := season.FromEvent(hub.Shown.Event, hub.Shown.ID, o)
	if err != nil {
		return err
	}
	file, before, err := Open(hub.Desk.Muster, path)
	if err != nil {
		return err
	}
	words, err := file.Add(e)
	after, unread := file.Read()
	if err = errors.Join(err, unread, file.Close()); err != nil {
		return err
	}
	words = cmp.Or(words, unchanged)
	hub.Say(before.Settings.Name + ": " + words)
	if err := file.BackupErr(); err != nil {
		hub.OnSay(words+". "+err.Error(), kit.Warn)
	}
	notes := strings.TrimSpace(doubted(after.NearSpellings(e)) + "\n\n" + before.Settings.Points.Caution(e))
	if notes != "" {
		kit.Tell(hub.Canvas(), words, notes)
	}
	return nil
}

// doubted asks about near spellings, or is empty if there are none.
func doubted(pairs [][2]string) string {
	if len(pairs) == 0 {
		return ""
	}
	question := "Is " + pairs[0][0] + " the same person as " + pairs[0][1] + "?"
	if others := len(pairs) - 1; others > 0 {
		question += " " + say.Count(others, "other name is", "other names are") + " in doubt too."
	}
	return question + " Open the league, and answer under Names."
}

// Open opens a league's file and reads it. It touches no widget.
func Open(m desk.Muster, path string) (*season.File, *season.State, error) {
	file, err := season.Open(path, m.Now)
	if err != nil {
		return nil, nil, err
	}
	now, err := file.Read()
	if err != nil {
		return nil, nil, errors.Join(err, file.Close())
	}
	return file, now, nil
}
