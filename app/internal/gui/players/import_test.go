package players

import (
	"strings"
	"testing"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
)

func (d *door) preview(text string) {
	d.Tap("Everyone")
	(&everyone{hub: d.hub}).readThen("sheet.csv", func() ([]byte, error) { return []byte(text), nil }, func() {})
}

// pick chooses an option in the nth of the lists that offer it.
func (d *door) pick(nth int, option string) {
	var lists []*kit.Select
	for _, list := range guitest.Find[*kit.Select](d.User) {
		if strings.Contains("|"+strings.Join(list.Options, "|")+"|", "|"+option+"|") {
			lists = append(lists, list)
		}
	}
	lists[nth].SetSelected(option)
}

func TestThePreviewAsksAndRemembersTheEncodingAndColumns(t *testing.T) {
	const sheet = "Name;Full name;Klub;Status\nKuba;Jakub Kami\xf1ski;Smok;Paid\nPiotrek;Piotr Zi\xeaba;Smok;Hmm\n"
	d := emptyDoor(t, desk.Setup{})
	d.preview(sheet)
	d.Sees("Is the full name under “Name” or “Full name”?", "Are those with “Hmm” under “Status” coming?", "Add?")
	d.pick(1, "Full name")
	d.pick(0, "Encoding: Central European")
	d.Sees("Jakub Kamiński", "Piotr Zięba")
	d.SeesNo("Is the full name under")
	d.Tap("Import")
	d.preview(sheet)
	d.Sees("0 new, 0 updated, 2 unchanged", "as you chose")
}

func TestAnEncodingThatCannotBeGuessedIsAskedFor(t *testing.T) {
	d := emptyDoor(t, desk.Setup{})
	d.preview("Name\n\x8eR\x93c\x91\xbe\x98Y\n\x8d\xb2\x93\xa1\x89\xd4\x8eq\n")
	d.pick(0, "Encoding: Japanese")
	d.Tap("Preview")
	d.Tap("Import")
	if players := d.hub.Shown.Players; len(players) != 2 || players[0].Name != "山田太郎" {
		t.Errorf("the import gave %v", players)
	}
}
