package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/internal/reports"
)

var reportNames = []string{
	string(reports.Workbook), string(reports.Standings), string(reports.Pairings), string(reports.Slips),
	string(reports.Briefing), string(reports.Rosters), string(reports.Bracket), string(reports.Awards),
	string(reports.Fallback), string(reports.RulesSummary), string(reports.Results), string(reports.Masters),
	string(reports.Archive), string(reports.Poster), string(reports.Cards),
	string(reports.TeamStandings), string(reports.MatchSheets), string(reports.RoundPack),
	string(reports.StandingsByName), string(reports.JudgingSheets), string(reports.Ballots), string(reports.Certificates),
}

func (r *run) export() *cobra.Command {
	var (
		request       reports.Request
		report, paper string
	)
	cmd := command("export EVENT OUT", "Write a report, by OUT's extension: .xlsx, .csv, .pdf, .html, .png or .json",
		func(args []string) error {
			request.Report, request.Paper = reports.Report(report), reports.Paper(strings.ToLower(paper))
			return r.open(args[0], func(d *desk.Desk) error {
				warnings, err := d.Export(args[1], request)
				if err != nil {
					return err
				}
				return r.wrote(args[1], warnings)
			})
		})
	flags := cmd.Flags()
	flags.StringVar(&report, "report", "", "`NAME` of the report: "+strings.Join(reportNames, ", "))
	offer(cmd, "report", func() []string { return reportNames })
	flags.IntVar(&request.Round, "round", 0, "show round `N` (default: the latest)")
	flags.StringVar(&paper, "paper", string(reports.A4), "`SIZE` of the page: a4 or letter")
	offer(cmd, "paper", func() []string { return []string{string(reports.A4), string(reports.Letter)} })
	flags.BoolVar(&request.Private, "private", false, "add emails and votes to the workbook or the JSON")
	cmd.Example = "  muster export spring.muster spring.xlsx\n" +
		"  muster export spring.muster slips.pdf --report slips --paper letter"
	return cmd
}

// wrote answers a command that has written a report.
func (r *run) wrote(path string, warnings []string) error {
	r.warn(warnings...)
	return r.answer(struct {
		Path     string   `json:"path"`
		Warnings []string `json:"warnings"`
	}{path, list(warnings)}, func() { r.say("Wrote %s.", path) })
}
