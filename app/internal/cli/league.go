package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"muster/app/internal/league"
	"muster/app/internal/league/publish"
	"muster/app/internal/league/season"
	"muster/internal/say"
)

func (r *run) league() *cobra.Command {
	family := &cobra.Command{Use: "league", Short: "Keep a season's table and ratings across events"}
	family.AddCommand(r.leagueNew(), r.leagueAdd(), r.leagueTable(), r.leagueRatings(), r.leagueMerge(), r.leagueExport(),
		r.leagueReplay("undo", "Take back the league's latest action", "Undone: ", (*season.File).Undo),
		r.leagueReplay("redo", "Put back the action that was undone last", "Redone: ", (*season.File).Redo))
	return family
}

func (r *run) openLeague(path string, use func(*season.File) error) error {
	f, err := season.Open(path, r.Muster.Now)
	if err != nil {
		return err
	}
	err = use(f)
	if failed := f.BackupErr(); failed != nil {
		r.warn(failed.Error())
	}
	return errors.Join(err, f.Close())
}

func (r *run) readLeague(path string, use func(*season.State) error) error {
	return r.openLeague(path, func(f *season.File) error {
		s, err := f.Read()
		if err != nil {
			return err
		}
		return use(s)
	})
}

func (r *run) leagueNew() *cobra.Command {
	var (
		cmd          *cobra.Command
		name, points string
		best         int
	)
	cmd = command("new LEAGUE", "Make a league", func(args []string) error {
		if name == "" {
			name = strings.TrimSuffix(filepath.Base(args[0]), season.Extension)
		}
		settings := league.Usual(say.Tidy(name), league.Formula(points))
		if given(cmd, "best", &best) != nil {
			settings.Best = best
		}
		if err := season.Create(args[0], &league.League{Settings: settings}, r.Muster.Now()); err != nil {
			return err
		}
		return r.done("Made the league " + settings.Name)
	})
	flags := cmd.Flags()
	flags.StringVar(&points, "points", "", "`FORMULA` for what a place is worth: kow-masters, place:N or tp")
	offer(cmd, "points", func() []string { return []string{string(league.KowMasters), "place:", string(league.ByTP)} })
	require(cmd, "points")
	flags.StringVar(&name, "name", "", "`NAME` of the league (default: the file's)")
	flags.IntVar(&best, "best", 0, "count each player's best `N` events, or all with 0 (default: 4 for kow-masters)")
	cmd.Example = "  muster league new club.league --points place:31 --best 5"
	return cmd
}

func (r *run) leagueAdd() *cobra.Command {
	var options season.Options
	const short = "Add a finished event, or a sheet with Name and Place columns"
	cmd := command("add LEAGUE FILE", short, func(args []string) error {
		return r.openLeague(args[0], func(f *season.File) error {
			e, err := season.ReadSource(r.Muster, args[1], options)
			if say.KindOf(err) == season.NeedsDate && options.Date == "" {
				return fmt.Errorf("%w The flag for it is --date.", err)
			}
			if err != nil {
				return err
			}
			words, err := f.Add(e)
			if err != nil {
				return err
			}
			s, err := f.Read()
			if err != nil {
				return err
			}
			return r.leagueAdded(s, e, words)
		})
	})
	flags := cmd.Flags()
	flags.StringVar(&options.Date, "date", "", "`DAY` it was played, like 2027-03-06 (default: the event's own)")
	flags.BoolVar(&options.TwoDay, "two-day", false, "it had five or more games over two days")
	flags.IntVar(&options.Players, "players", 0, "`N` people played, where a sheet lists only some")
	cmd.Example = "  muster league add club.league spring.muster\n" +
		"  muster league add club.league open.csv --date 2027-03-06 --players 40"
	return cmd
}

func (r *run) leagueAdded(s *season.State, e league.Event, words string) error {
	warnings, near := s.Doubts(e), s.NearSpellings(e)
	r.warn(warnings...)
	return r.answer(struct {
		Changed  bool        `json:"changed"`
		Action   string      `json:"action"`
		Near     [][2]string `json:"near_spellings"`
		Warnings []string    `json:"warnings"`
	}{words != "", words, list(near), list(warnings)}, func() {
		r.sayDone(cmp.Or(words, "Nothing changed: the league already has "+e.Name))
		for _, names := range near {
			r.say(`%s and %s may be one person. If so, join them with "muster league merge".`, names[0], names[1])
		}
	})
}

func (r *run) leagueTable() *cobra.Command {
	type line struct {
		Rank      int           `json:"rank"`
		Name      string        `json:"name"`
		Club      string        `json:"club"`
		Points    league.Points `json:"points"`
		AllPoints league.Points `json:"all_points"`
		Events    int           `json:"events"`
	}
	return command("table LEAGUE", "Show the season's table", func(args []string) error {
		return r.readLeague(args[0], func(s *season.State) error {
			var lines []line
			var rows [][]string
			for _, p := range s.Season.Table {
				lines = append(lines, line{p.Rank, p.Name, p.Club, p.Points, p.AllPoints, len(p.Results)})
				rows = append(rows, []string{
					strconv.Itoa(p.Rank), p.Name, p.Club, p.Points.String(), p.AllPoints.String(), strconv.Itoa(len(p.Results)),
				})
			}
			return r.answer(list(lines), func() {
				r.tableOr("The league has no events yet.",
					[]string{">Rank", "Name", "Club", ">Points", ">All points", ">Events"}, rows)
			})
		})
	})
}

func (r *run) leagueRatings() *cobra.Command {
	type line struct {
		Name   string  `json:"name"`
		Rating float64 `json:"rating"`
		Games  int     `json:"games"`
	}
	return command("ratings LEAGUE", "Show the rating of everyone with a rated game", func(args []string) error {
		return r.readLeague(args[0], func(s *season.State) error {
			var lines []line
			var rows [][]string
			for _, p := range s.Season.Ratings {
				lines = append(lines, line{p.Name, p.Rating, len(p.Games)})
				rows = append(rows, []string{p.Name, fmt.Sprintf("%.0f", p.Rating), strconv.Itoa(len(p.Games))})
			}
			return r.answer(list(lines), func() {
				r.tableOr("Nobody has a rated game yet.", []string{"Name", ">Rating", ">Games"}, rows)
			})
		})
	})
}

// tableOr prints a table, or a sentence in place of an empty one.
func (r *run) tableOr(empty string, headings []string, rows [][]string) {
	if len(rows) == 0 {
		r.say("%s", empty)
		return
	}
	r.table(headings, rows)
}

func (r *run) leagueMerge() *cobra.Command {
	const short = "Join a spelling to a person, in these events and later ones"
	return command("merge LEAGUE ALIAS NAME", short, func(args []string) error {
		return r.openLeague(args[0], func(f *season.File) error {
			words, err := f.Merge(args[1], args[2])
			if err != nil {
				return err
			}
			return r.done(words)
		})
	})
}

func (r *run) leagueExport() *cobra.Command {
	const short = "Write the league, by OUT's extension: .xlsx, .html, .pdf or .csv"
	return command("export LEAGUE OUT", short, func(args []string) error {
		return r.readLeague(args[0], func(s *season.State) error {
			warnings, err := publish.Export(args[1], s.League, r.Muster.Now())
			if err != nil {
				return err
			}
			return r.wrote(args[1], warnings)
		})
	})
}

func (r *run) leagueReplay(name, short, prefix string, step func(*season.File) (string, error)) *cobra.Command {
	return command(name+" LEAGUE", short, func(args []string) error {
		return r.openLeague(args[0], func(f *season.File) error {
			words, err := step(f)
			if err != nil {
				return err
			}
			return r.done(prefix + words)
		})
	})
}
