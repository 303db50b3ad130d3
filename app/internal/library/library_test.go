package library_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"muster/app/internal/library"
	"muster/internal/games"
	"muster/scoring"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryDefinitionIsReadBackAloneAndShared(t *testing.T) {
	for _, game := range games.All() {
		p := game.Profile()
		pack := slices.Concat(library.Pack{&scoring.GameDefinition{ID: "g", Name: "G", VPLabel: "Glory"}},
			library.PackOf(p.Systems...), library.PackOf(p.Scenarios...))
		text, err := pack.TOML()
		must(t, err)
		back, err := library.Parse(text)
		must(t, err)
		for i, d := range pack {
			text, err := d.TOML()
			must(t, err)
			alone, err := library.Parse(text)
			must(t, err)
			if !library.Same(d, alone[0]) || !library.Same(d, back[i]) {
				t.Errorf("%v has changed", library.Identify(d))
			}
		}
	}
}

func TestAClashOrDamageLosesNothing(t *testing.T) {
	f := library.Folder{Path: t.TempDir(), Games: games.All()}
	system := func(id string, win int) *scoring.System { return &scoring.System{ID: id, Name: "Ours", Win: win} }
	must(t, os.WriteFile(filepath.Join(f.Path, "system-ours.toml"), []byte("id = "), 0o644))
	must(t, os.WriteFile(filepath.Join(f.Path, "z.toml"), []byte("id = 'herts'\nname = 'H'\nwin = 1"), 0o644))
	for range 2 {
		notes, err := f.Add(library.Pack{system("ours", 3), system("ours", 4), system("herts", 5)})
		must(t, err)
		if len(notes) != 2 {
			t.Errorf("the notes are %q", notes)
		}
	}
	must(t, f.Replace("system-ours-2.toml", system("ours-2", 9)))
	entries, err := f.List()
	must(t, err)
	kept := library.Usable(entries)
	if len(entries) != 5 || len(kept) != 3 || library.Find[*scoring.System](kept, "ours-2").Win != 9 {
		t.Fatalf("the library has %+v", entries)
	}
	replaced, err := library.Read(filepath.Join(f.Path, "removed", "system-ours-2.toml"))
	must(t, err)
	if win := library.Find[*scoring.System](replaced, "ours-2").Win; win != 4 {
		t.Errorf("the replaced system gives %d for a win", win)
	}
}
