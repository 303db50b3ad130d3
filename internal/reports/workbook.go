package reports

import (
	"bytes"
	"fmt"

	"github.com/xuri/excelize/v2"
)

func workbookXLSX(j *job, file *bytes.Buffer) error {
	sheets := append(j.teamSheets(),
		sheet{table: j.standingsTable()}, sheet{table: j.overallTable()}, sheet{table: j.crossTable()})
	optional := func(s sheet) {
		if len(s.rows) > 0 {
			sheets = append(sheets, s)
		}
	}
	optional(sheet{table: j.bracketTable()})
	for _, round := range j.event.Rounds {
		sheets = append(sheets, sheet{table: j.roundTable(round.Number), caption: j.roundTitle(round.Number)})
	}
	optional(sheet{table: j.tableFacts()})
	sheets = append(sheets, sheet{table: j.playersTable()})
	optional(sheet{table: j.adjustmentsTable()})
	optional(sheet{table: j.teamAdjustmentsTable()})
	optional(sheet{table: j.teamAwardsTable()})
	optional(sheet{table: j.awardsTable()})
	factions, scenarios := j.statisticsTables()
	outcomes, means := []colour{blue, amber, vermilion}, []colour{blue, vermilion}[:len(scenarios.columns)-3]
	optional(sheet{table: factions, chart: &chart{"Results by " + j.factionNoun(), excelize.BarStacked, 2, outcomes}})
	optional(sheet{table: scenarios, chart: &chart{j.profile.Say("Mean VP by scenario"), excelize.Bar, 3, means}})
	sheets = append(sheets, sheet{table: j.rulesTable()})
	if j.request.Private {
		optional(sheet{table: j.votesTable()})
	}
	for _, t := range j.campaignTables() {
		sheets = append(sheets, sheet{table: t})
	}
	return j.writeBook(file, sheets)
}

// chart draws neighbouring columns of a sheet against its first.
type chart struct {
	title string
	kind  excelize.ChartType
	// first is the first column drawn, counted from 0. There is a colour for each that is.
	first   int
	colours []colour
}

// mostBars keeps a chart readable when every player has typed a faction of their own.
const mostBars = 40

func (b *book) addChart(name string, s sheet) error {
	bars := min(len(s.rows), mostBars)
	title := excelize.RichTextRun{Text: s.chart.title, Font: &excelize.Font{Bold: true, Size: 14, Color: navy.hex()}}
	drawn := &excelize.Chart{
		Type:       s.chart.kind,
		Title:      excelize.ChartTitle{Paragraph: []excelize.RichTextRun{title}},
		Dimension:  excelize.ChartDimension{Width: 640, Height: uint(max(320, 130+24*bars))},
		Legend:     excelize.ChartLegend{Position: "bottom"},
		XAxis:      excelize.ChartAxis{ReverseOrder: true, Font: excelize.Font{Color: navy.hex()}},
		YAxis:      excelize.ChartAxis{MajorGridLines: true, Font: excelize.Font{Color: grey.hex()}},
		Format:     excelize.GraphicOptions{AltText: s.chart.title, OffsetX: 16, OffsetY: 8},
		VaryColors: new(false),
	}
	for i, colour := range s.chart.colours {
		letter := rune('A' + s.chart.first + i)
		drawn.Series = append(drawn.Series, excelize.ChartSeries{
			Name:       fmt.Sprintf("'%s'!$%c$1", name, letter),
			Categories: fmt.Sprintf("'%s'!$A$2:$A$%d", name, bars+1),
			Values:     fmt.Sprintf("'%s'!$%c$2:$%c$%d", name, letter, letter, bars+1),
			Fill:       solid(colour),
		})
	}
	return b.file.AddChart(name, fmt.Sprintf("%c2", 'A'+len(s.columns)), drawn)
}
