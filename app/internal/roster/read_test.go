package roster

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
)

var factions = strings.Split("Abyssal Dwarfs,Basilea,Dwarfs,Elves,Free Dwarfs,Goblins,Nightstalkers,"+
	"Northern Alliance,Ogres,Orcs,Ratkin,Ratkin Slaves,The Herd,Trident Realm of Neritica,Undead", ",")

const cleanPlayers = `Zoë Marchetti|Iron Gate|Elves
Björn Åkesson|Norrsken|Northern Alliance
Siobhán O'Rourke|Iron Gate|Undead
Tom Ashby||Dwarfs
Renée Lefèvre|Dice, Dice & Co|The Herd
Kofi Mensah|Norrsken|Goblins
Ida Müller||Ogres`

var samples = []string{"clean.csv", "excel-europe.csv", "excel-unicode.txt", "form-responses.csv", "tickets.csv"}

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func bestSheet(t testing.TB, file string) Sheet {
	t.Helper()
	book, err := Read(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return book.Sheets[book.Best]
}

func planOf(t testing.TB, file string, known []Known, c Choices) Plan {
	t.Helper()
	plan, err := MakePlan(bestSheet(t, file), known, factions, c)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// wantPlayers compares the plan's players, one "name|club|faction" to a line.
func wantPlayers(t *testing.T, plan Plan, want string) {
	t.Helper()
	var got []string
	for _, s := range plan.Steps {
		if s.Fate != Skip {
			got = append(got, strings.TrimRight(s.Entry.Name+"|"+s.Entry.Club+"|"+s.Entry.Faction, "|"))
		}
	}
	if diff := cmp.Diff(strings.Split(want, "\n"), got); diff != "" {
		t.Errorf("players (-want +got):\n%s", diff)
	}
}

func wantRefusal(t *testing.T, file, cause string) {
	t.Helper()
	book, err := Read(strings.NewReader(file))
	if err == nil {
		_, err = MakePlan(book.Sheets[book.Best], nil, factions, Choices{})
	}
	if err == nil || !strings.Contains(err.Error(), cause) || !strings.HasSuffix(err.Error(), ".") {
		t.Errorf("got %v, want a sentence with %q", err, cause)
	}
}

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	out, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestEverySavedFormGivesTheCleanPlayers(t *testing.T) {
	clean := sample(t, "clean.csv")
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	header, body, _ := strings.Cut(clean, "\n")
	doubled, err := charmap.Windows1252.NewDecoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{
		"CR":                swap("\n", "\r"),
		"UTF-16BE unmarked": encoded(t, utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM), clean),
		"UTF-16LE unmarked": encoded(t, utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM), clean),
		"UTF-32":            encoded(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), clean),
		"Mac":               encoded(t, charmap.Macintosh, clean),
		"DOS":               encoded(t, charmap.CodePage850, clean),
		"mixed encodings":   swap("Müller", "M\xFCller"),
		"encoded twice":     doubled,
		"decomposed":        norm.NFD.String(clean),
		"invisible":         swap("Tom ", "\u200BTom\u00A0 ", "Mensah", "Mensah\x00"),
		"curly":             swap("'", "’"),
		"entities":          swap("&", "&amp;", "'", "&#39;"),
		"sep line":          "sep=,\n" + clean,
		"padded":            swap(",", ", "),
		"space after quote": swap(`Co",`, `Co" ,`),
		"titles":            "# Exported: today\nPlayers\n\n" + clean,
		"total":             clean + "Total,7,\n",
		"headings again":    clean + header + "\n",
		"no headings":       body,
		"title only":        "Winter Clash\n\n" + body,
		"German":            "Spieler,Verein,Armee\n" + body,
		"questions": "1. Your name *,Which club will you represent?," +
			"What army will you be taking? (2300 points)\n" + body,
		"odd headings": "Who,Club,Faction\n" + body,
		"placeholders": swap("Ashby,,", "Ashby,N/A,", "Müller,,", "Müller,-,"),
		"letter case": swap("Elves", "ELVES", "Northern Alliance", "northernalliance",
			"Marchetti,Iron Gate", "Marchetti,iron gate"),
		"Markdown": "|Name|Club|Faction|\n|---|---|---|\n|" + strings.ReplaceAll(cleanPlayers, "\n", "|\n|") + "|",
		"pasted":   strings.ReplaceAll(cleanPlayers, "|", "\t"),
	}
	for _, name := range samples {
		files[name] = sample(t, name)
	}
	for name, file := range files {
		t.Run(name, func(t *testing.T) { wantPlayers(t, planOf(t, file, nil, Choices{}), cleanPlayers) })
	}
}

func TestTypedSheets(t *testing.T) {
	const two = "Ana Bell\nBen Cole"
	for name, c := range map[string]struct{ file, want string }{
		"bare list":          {two, two},
		"one name":           {"Ana", "Ana"},
		"numbered":           {"1. Ana Bell\n2) Ben Cole", two},
		"bullets":            {"Entries so far:\n- Ana Bell\n• Ben Cole", two},
		"title over heading": {"Players\nName\n" + two, two},
		"numbered players":   {"Player 1\nPlayer 2", "Player 1\nPlayer 2"},
		"lettered players":   {"Player A\nPlayer B", "Player A\nPlayer B"},
		"surname first":      {"Name\nBell, Ana\nCole, Ben", two},
		"bare surname first": {"Bell, Ana\nCole, Ben", two},
		"one comma":          {"Ana Bell\nBen Cole, Jr.\nCy Dow", "Ana Bell\nBen Cole, Jr.\nCy Dow"},
		"pasted name halves": {"Ana\tBell\nBen\tCole", two},
		"name and surname":   {"Name,Surname\nAna,Bell\nBen,Cole", two},
		"nom et prénom":      {"Nom;Prénom\nBell;Ana\nCole;Ben", two},
		"camel case":         {"lastName,first_name\nBell,Ana\nCole,Ben", two},
		"merged heading":     {"Name,,Club\nFirst,Last,\nAna,Bell,Oak", "Ana Bell|Oak"},
		"buyer and attendee": {
			"Buyer first name,Buyer last name,Event name,Attendee name\nPat,Pay,Clash,Ana Bell", "Ana Bell",
		},
		"army list": {
			"Army list,Army name,Club name,Name,Army\nhttps://example.org/1,Da Boyz,Oak,Ana,Orcs", "Ana|Oak|Orcs",
		},
		"yes or no":    {"Name,Are you in a club?\nAna Bell,Yes\nBen Cole,No", two},
		"dashes":       {"Ana Bell - Elves\nBen Cole – Orcs", "Ana Bell||Elves\nBen Cole||Orcs"},
		"aligned":      {"Name       Club\nAna Bell   Oak", "Ana Bell|Oak"},
		"double space": {"Ana  Bell\nBen Cole", two},
		"data like headings": {
			"Ana Bell,Team Oak,Elves\nBen Cole,Club,Orcs", "Ana Bell|Team Oak|Elves\nBen Cole|Club|Orcs",
		},
		"nickname": {
			"Name,Club\n\"Big\" Tom,Oak\nAl \"Ace\" Day,\"Ash, Elm\"\nCy,Oak",
			"\"Big\" Tom|Oak\nAl \"Ace\" Day|Ash, Elm\nCy|Oak",
		},
		"markup stays text": {"Name\n=1+1\n<b>", "=1+1\n<b>"},
		"statuses": {
			"Name,Status\nAna Bell,Partially refunded\nX,Cancelled\nY,Not Attending\nZ,Waiting list\nBen Cole,", two,
		},
		"number sign":                {"Player #,Name,Army #,Army\n1,Ana Bell,2300,Orcs", "Ana Bell||Orcs"},
		"numbers under Player":       {"Player,Name\n1,Ana Bell\n2,Ben Cole", two},
		"reserves at the foot":       {"Name,Club\nAna Bell,\nBen Cole,\n,\nReserves:,\nJo Day,Elm", two},
		"waiting under a bare list":  {two + "\nWaiting list\nJo Day", two},
		"later letters":              {"Player C\nPlayer D\nPlayer E", "Player C\nPlayer D\nPlayer E"},
		"a no beside a cancellation": {"Name,Status\nAna Bell,Not cancelled\nX,Cancelled - no show\nBen Cole,", two},
		"refund ticks":               {"Name,Refunded?,Attending\nAna Bell,No,Yes\nX,Yes,Yes\nY,,No\nBen Cole,,", two},
		"refund in a remark":         {"Name,Notes\nAna Bell,\nX,refunded\nBen Cole,late", two},
		"refunded and rebought":      {"Name,Status\nAna Bell,Refunded\nAna Bell,Paid\nBen Cole,Paid", two},
	} {
		t.Run(name, func(t *testing.T) { wantPlayers(t, planOf(t, c.file, nil, Choices{}), c.want) })
	}
}

func TestOldEncodingsAreGuessedAndNoted(t *testing.T) {
	for names, table := range map[string]*charmap.Charmap{
		"Łukasz Wąsik\nMichał Żak":        charmap.Windows1250,
		"Иван Петров\nОльга Юрьева":       charmap.Windows1251,
		"Søren Ødegård\nJoão Conceição":   charmap.Windows1252,
		"Þórður Guðmundsson\nRENÉ MÜLLER": charmap.Windows1252,
		"seán ó briain\némile zola":       charmap.Windows1252,
		"José Núñez":                      charmap.Macintosh,
	} {
		file := encoded(t, table, "Name\n"+names)
		wantPlayers(t, planOf(t, file, nil, Choices{}), names)
		if notes := bestSheet(t, file).Notes; len(notes) != 1 || !strings.Contains(notes[0], "encoding") {
			t.Errorf("%q has the notes %q", names, notes)
		}
	}
}

func TestSheetKeepsLinesAndDropsEmptyColumns(t *testing.T) {
	got := bestSheet(t, "Clash\n\n,Name,,,Email\n,\"Ana\nBell\",,x,a@example.org\n\n,\"B\" C\n,Di")
	want := Sheet{
		Name: "Sheet 1", Header: []string{"Name", "Column D", "Email"},
		HasHeader: true, Roles: []Role{FullName, Ignore, Email},
		Rows: []Row{
			{4, []string{"Ana Bell", "x", "a@example.org"}}, {7, []string{`"B" C`, "", ""}}, {8, []string{"Di", "", ""}},
		},
		Whole: []Row{
			{1, []string{"Clash"}}, {3, []string{"", "Name", "", "", "Email"}},
			{4, []string{"", "Ana Bell", "", "x", "a@example.org"}}, {7, []string{"", `"B" C`}}, {8, []string{"", "Di"}},
		},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, c := range []struct{ file, cause string }{
		{" \n,,\n", "empty"},
		{"Name,Club\n", "no players"},
		{"Name,Club\n,Oak\n,Ash", "column of names is empty"},
		{"Club,Faction\nOak,Elves", "None of the columns (Club, Faction)"},
		{"Name,Club\nAna,\"Oak\nBen,Ash\n", "Line 2 has a quotation mark"},
		{"%PDF-1.7", "PDF"},
		{"\xD0\xCF\x11\xE0\xA1\xB1", ".xls)"},
		{"\xD0\xCF\x11\xE0E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00", "password"},
		{"<!DOCTYPE html><title>Sign in</title>", "web page"},
		{`[ {"name": "Ana"} ]`, "JSON"},
		{"\x7FELF\x02\x01\x01\x03\x04", "neither text"},
		{"PK\x03\x04cut short", "damaged"},
		{encoded(t, japanese.ShiftJIS, "Name\n山田太郎\n佐藤花子"), "Line 2 is in a text encoding"},
		{encoded(t, simplifiedchinese.GBK, "Name\n王小明\n张伟\n李秀英"), "Line 2 is in a text encoding"},
		{"Name\n" + strings.Repeat("Ana\n", MaxRows+1), "20,000 rows"},
		{strings.Repeat("a\n", MaxBytes/2), "20,000 rows"},
		{strings.Repeat("a", MaxBytes+1), "20 MB"},
		{strings.Repeat(",", MaxBytes), "Line 1 is too long"},
		{strings.Repeat("a,", 2000), "1,000 columns"},
	} {
		t.Run(c.cause, func(t *testing.T) { wantRefusal(t, c.file, c.cause) })
	}
}

func FuzzReadAndPlan(f *testing.F) {
	for _, name := range samples {
		f.Add([]byte(sample(f, name)))
	}
	f.Add([]byte("Name,Email,Club\nSam,,Oak\nsam,a@b.c,Ash\nSam (Ash),,\n\"Big\" Al,,\n"))
	f.Add([]byte("1. Ana - Elves\n2. Ben - Herd\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		book, err := Read(bytes.NewReader(data))
		if err != nil {
			if !strings.HasSuffix(err.Error(), ".") {
				t.Fatalf("%q is no sentence", err)
			}
			return
		}
		sheet := book.Sheets[book.Best]
		if plan, err := MakePlan(sheet, nil, factions, Choices{}); err == nil {
			wantSettled(t, sheet, apply(t, nil, plan))
		}
	})
}
