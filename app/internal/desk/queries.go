package desk

import (
	"slices"
	"unicode/utf8"

	"muster/db"
	"muster/internal/say"
)

const longestQuery = 300

// Flag records a player's doubt about a result. A second about the same game replaces the first while that is open.
func (d *Desk) Flag(player string, round, table int, words string) error {
	if words = say.Tidy(words); utf8.RuneCountInString(words) > longestQuery {
		return refuse(OutOfRange, "Keep it under 300 characters, and tell the organiser the rest.")
	}
	if words == "" {
		words = "Please check this result."
	}
	return d.setDesk("", func(kept *db.Desk) error {
		query := Query{At: d.Now(), Player: player, Round: round, Table: table, Words: words}
		for i, q := range kept.Queries {
			if !q.Settled && q.Player == player && q.Round == round && q.Table == table {
				kept.Queries[i] = query
				return nil
			}
		}
		kept.Queries = append(kept.Queries, query)
		return nil
	})
}

// Settle closes the open queries about a table.
func (d *Desk) Settle(round, table int) error {
	return d.setDesk("Settled the queries about "+tableName(round, table), func(kept *db.Desk) error {
		for i, q := range kept.Queries {
			kept.Queries[i].Settled = q.Settled || q.Round == round && q.Table == table
		}
		return nil
	})
}

// OpenQueries lists the queries that have not been settled.
func (s *Snapshot) OpenQueries() []Query {
	return slices.DeleteFunc(slices.Clone(s.Queries), func(q Query) bool { return q.Settled })
}

// QueriesAbout lists the open queries about one table.
func (s *Snapshot) QueriesAbout(round, table int) []Query {
	return slices.DeleteFunc(s.OpenQueries(), func(q Query) bool { return q.Round != round || q.Table != table })
}
