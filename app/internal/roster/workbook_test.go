package roster

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// tab is a worksheet, with "|" between its cells.
type tab struct {
	name, rows string
	hidden     bool
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// workbook starts each table at B3, after an empty first sheet.
func workbook(t *testing.T, tabs ...tab) string {
	t.Helper()
	f := excelize.NewFile()
	for _, tab := range tabs {
		_, err := f.NewSheet(tab.name)
		must(t, err)
		for i, row := range strings.Split(tab.rows, "\n") {
			cells := strings.Split(row, "|")
			start, err := excelize.CoordinatesToCellName(2, 3+i)
			must(t, err)
			must(t, f.SetSheetRow(tab.name, start, &cells))
		}
		must(t, f.SetSheetVisible(tab.name, !tab.hidden))
	}
	out, err := f.WriteToBuffer()
	must(t, err)
	return out.String()
}

func archive(t *testing.T, name string, declaredSize uint64) string {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	_, err := w.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: declaredSize})
	must(t, err)
	must(t, w.Close())
	return out.String()
}

func TestWorkbookChoosesThePlayersSheet(t *testing.T) {
	longer := "Name|Club|Faction" + strings.Repeat("\nLate Comer|Oak|Orcs", 20)
	file := workbook(t,
		tab{name: "Info", rows: "Doors open at nine\nBring dice"},
		tab{name: "Waiting list", rows: longer},
		tab{name: "Last year", rows: longer, hidden: true},
		tab{name: "Saturday", rows: "Name|Club|Faction\n" + cleanPlayers},
	)
	wantPlayers(t, planOf(t, file, nil, Choices{}), cleanPlayers)
	sheet := bestSheet(t, file)
	if sheet.Rows[0].Line != 4 {
		t.Errorf("the first player is on line %d, want 4", sheet.Rows[0].Line)
	}
	if !strings.Contains(strings.Join(sheet.Notes, " "), "Waiting list") {
		t.Errorf("the notes %q do not mention the other list", sheet.Notes)
	}
}

func TestWorkbookRefusals(t *testing.T) {
	whole := workbook(t, tab{name: "Players", rows: cleanPlayers})
	wantRefusal(t, whole[:len(whole)/2], "damaged")
	wantRefusal(t, workbook(t), "empty")
	wantRefusal(t, workbook(t, tab{name: "Players", rows: "Name" + strings.Repeat("\nAna", MaxRows+1)}), "20,000 rows")
	wantRefusal(t, archive(t, "xl/workbook.xml", MaxUnzipped+1), "100 MB")
	wantRefusal(t, archive(t, "content.xml", 0), ".ods")
	wantRefusal(t, archive(t, "word/document.xml", 0), "Word")
	wantRefusal(t, archive(t, "players.csv", 0), "zip archive")
}
