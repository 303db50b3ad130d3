package gui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/public"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// start is the screen for when no event is open.
type start struct {
	content fyne.CanvasObject
	first   kit.Control
}

func newStart(s *shell) *start {
	paths := s.prefs.StringList(recentKey)
	recent := kit.NewGrid(func(i int) []kit.Item {
		name := strings.TrimSuffix(filepath.Base(paths[i]), desk.Extension)
		return []kit.Item{{Text: name, Under: filepath.Dir(paths[i]), Bold: true}}
	}, kit.Col{Share: 1})
	recent.Lines, recent.Blank = 2, "Events that you open will be listed here"
	recent.OnOpen = func(i int) { s.open(paths[i], false) }
	recent.OnTap = recent.OnOpen
	recent.Fill(len(paths), 0)

	listed := "Recent events"
	if slices.ContainsFunc(paths, isLeague) {
		listed += " and leagues"
	}

	create := kit.Primary("New event", s.newEvent).With(theme.ContentAddIcon())
	open := kit.NewButton("Open…", func() { s.browse(false) }).With(theme.FolderOpenIcon())
	demos := s.muster.Demos()
	demo := kit.NewSelect(kit.Labels(demos, func(d desk.Demo) string { return d.Name }), nil)
	main := kit.Spaced(14,
		kit.Sized(0, 44, kit.Row(kit.Grow(create), kit.Grow(open))),
		kit.Grow(kit.Card(kit.Column(kit.Caption(listed), kit.Grow(recent)))),
		kit.Card(kit.Column(
			kit.Row(kit.Grow(kit.Paragraph("An event of invented players, three rounds in", kit.Muted)), kit.Sized(160, 0, demo),
				kit.Sized(140, 0, kit.NewButton("Try the demo", func() { s.demo(demos[demo.SelectedIndex()]) }))),
			kit.Row(kit.Grow(kit.Paragraph("Score any scenario, with no event", kit.Muted)),
				kit.Sized(140, 0, kit.NewButton("What if…", func() { s.show(public.WhatIf(s.muster, aideOf, s.showStart)) }))),
			kit.Row(kit.Grow(kit.Paragraph("Show a copy of an event on a second laptop, read-only", kit.Muted)),
				kit.Sized(140, 0, kit.NewButton("Players' view…", func() { s.browse(true) }))),
			kit.Row(kit.Grow(kit.Paragraph("Keep a season's table and ratings across events", kit.Muted)),
				kit.Sized(140, 0, kit.NewButton("Leagues…", s.offerLeagues))),
			kit.Row(kit.Grow(kit.Paragraph("Make an event from its JSON export", kit.Muted)),
				kit.Sized(140, 0, kit.NewButton("Load JSON…", s.loadArchive))))))

	pitch := kit.Paragraph("Type in what happened at each table. "+
		"Muster does the sums, pairs the next round and keeps every result safe.", kit.RailInk)
	pitch.Style.Size = kit.Large
	words := kit.Spaced(16, kit.Space(), brand(64, kit.Heading), pitch, kit.Share(1.4, kit.Row()))
	side := kit.Sized(340, 0, kit.Fill(kit.Rail, 36, 36, words))
	centred := kit.Row(kit.Space(), kit.Share(8, kit.Pad(0, 36, main)), kit.Space())
	page := &start{first: create, content: container.NewBorder(nil, nil, side, nil, centred)}
	if len(paths) > 0 {
		page.first = recent
	}
	return page
}

func gameNames(m desk.Muster) []string {
	return kit.Labels(m.Games, func(g scoring.Game) string { return g.Profile().Name })
}

func (p *start) Content() fyne.CanvasObject { return p.content }
func (p *start) Focus()                     { kit.Focus(p.first) }

// Render has nothing to draw, as no event is open.
func (p *start) Render(*screen.Snapshot) {}

func (s *shell) demo(demo desk.Demo) {
	s.tryOut("Playing the demo's first rounds", desk.FileName(demo.Name+" demo")+desk.Extension, func(path string) error {
		_, err := s.muster.Demo(path, demo.ID)
		return err
	})
}

func demoFolder() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	return filepath.Join(cache, "muster", "demos")
}

// tryOut writes a fresh demo out of the user's way, and opens it.
func (s *shell) tryOut(title, name string, write func(path string) error) {
	var path string
	s.hub.Background(title, func() error {
		path = desk.FreeName(filepath.Join(demoFolder(), name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		return write(path)
	}, func(err error) { s.openMade(path, err) })
}

func (s *shell) loadArchive() {
	s.hub.ChooseFile("Load an event from JSON", []string{".json"}, func(from string) {
		path := desk.FreeName(strings.TrimSuffix(from, filepath.Ext(from)) + desk.Extension)
		s.hub.Background("Loading "+filepath.Base(from), func() error {
			archive, err := os.ReadFile(from)
			if err == nil {
				_, err = s.muster.Load(path, archive)
			}
			return err
		}, func(err error) { s.openMade(path, err) })
	})
}

func (s *shell) openMade(path string, err error) {
	if s.hub.Try(err) {
		s.open(path, false)
	}
}
