package mordheim_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/xuri/excelize/v2"

	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/mordheim"
)

func TestACareerInTheWindow(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	u.Show(hub, mordheim.NewPage(hub))
	u.Tap("Rename…")
	u.Type("Marga\n")
	u.Tap("Equip…")
	u.Type("Axe\n")
	u.Tap("Injury…")
	u.Type("Limp\t ")
	u.Tap("Record")
	u.Sees("Marga Hero, leader", "Misses the next game; Limp; Axe")
	u.SeesNo("Greta")
}

func TestRowsAreHiredAllOrNone(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	u.Show(hub, mordheim.NewPage(hub))
	paste := func(rows string) {
		fyne.CurrentApp().Clipboard().SetContent(rows)
		u.Tap("Paste")
	}
	u.Tap("Paste or import…")
	paste("Hans, Hero, 1, 8, 35, Sword, bow\nOtto, Hero\nDogs, Wizard\nBows, Henchmen, two\nRich, Hero, 1, 0, 90")
	u.Sees("4 rows of 5 at fault", "Sword, bow", "already a warrior called Otto", "not “two”", "treasury holds 65")
	u.Tap("Hire them")
	u.Sees("Nobody was hired. Row 2")
	paste("Cost\tName\tKind\tCount\tM\n35 gc\tHans\tHero\t\t4\n30\tDogs\tHenchmen, no experience\t2\t6\n" +
		"25\t\tTroll Slayer")
	u.Sees("4 warriors for 90 gc, which leaves 10 gc.", "Columns left out: “M”.")
	u.Tap("Hire them")
	u.Sees("Hans Hero", "Dogs 2 Henchmen 0 10", "no experience", "Troll Slayer, hired", "10 gold crowns")
}

func TestAWarbandIsImportedFromAFile(t *testing.T) {
	u := guitest.NewWindow(t)
	hub := club(u)
	u.Show(hub, mordheim.NewPage(hub))
	book, csv := filepath.Join(t.TempDir(), "band.xlsx"), filepath.Join(t.TempDir(), "band.csv")
	f := excelize.NewFile()
	u.Must(f.SetSheetRow("Sheet1", "B2", &[]any{"Warrior", "Type", "XP"}))
	u.Must(f.SetSheetRow("Sheet1", "B3", &[]any{"Hans", "Hero", 8}))
	u.Must(f.SaveAs(book))
	u.Must(os.WriteFile(csv, []byte("Swordsmen;Henchmen;2\n"), 0o600))
	for _, path := range []string{book, csv} {
		u.Tap("Paste or import…")
		u.Tap("Open a file…")
		u.Type("%s\n", path)
		u.Tap("Hire them")
	}
	u.Sees("Hans Hero 8 13", "Swordsmen 6 Henchmen")
}
