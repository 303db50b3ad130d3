package desk

import (
	"database/sql"
	"os"
	"testing"
)

func TestCheckCatchesTampering(t *testing.T) {
	d := paired(t)
	d.do(slips(anaWins, ""))
	d.ok(d.Close())
	sound := d.bytes()
	for statement, words := range map[string]string{
		"UPDATE line SET halves = halves + 2 WHERE game = 100001 AND seat = 1": "table 1: Ana v Ben: " +
			"the stored score disagrees",
		"UPDATE line SET halves = halves + 1 WHERE game = 100001 AND seat = 1": "disagrees",
		"DELETE FROM line WHERE words = 'Bye'": "Ed's VP total is stored as 0, " +
			"and the slip gives 4",
		"UPDATE fact SET value = 1 WHERE field = 'across' AND item = 1": "disagrees",
		"UPDATE fact SET value = 99 WHERE field = 'across'":             "not valid",
		"UPDATE fact SET value = 0 WHERE field = 'kills'":               "disagrees",
		"DELETE FROM fact": "not valid",
		"UPDATE seat SET outcome = 'win' WHERE game = 100001":                    "disagrees",
		"UPDATE seat SET kills = 2000 WHERE game = 100001":                       "disagrees",
		"UPDATE scenario SET rounding = 'up'":                                    "is damaged",
		"UPDATE fact SET value = '{' WHERE field = 'home'":                       "is damaged",
		"DELETE FROM fact WHERE field = 'kills' AND item = 2":                    "is damaged",
		"INSERT INTO fact VALUES (100001, 'no_show', 0, 7)":                      "is damaged",
		"UPDATE game SET ending = 'no-show' WHERE id = 100001":                   "is damaged",
		"UPDATE game SET ending = NULL":                                          "is damaged",
		"DELETE FROM seat WHERE game = 100002":                                   "is damaged",
		"DELETE FROM player WHERE id = 2":                                        "is damaged",
		"DELETE FROM round":                                                      "is damaged",
		"DELETE FROM desk":                                                       "is damaged",
		"DROP VIEW seat_vp":                                                      "is damaged",
		"UPDATE event SET settings = '[]'":                                       "is damaged",
		"UPDATE journal SET added = '{\"line\":[[1.5]]}'":                        "is damaged",
		"UPDATE action SET at = 'noon'":                                          "is damaged",
		"UPDATE scenario SET definition = replace(definition, 'count', 'guess')": "is damaged",
	} {
		d.ok(os.WriteFile(d.Path, []byte(sound), 0o644))
		shell := sure(sql.Open("sqlite", d.Path))
		sure(shell.Exec(statement))
		d.ok(shell.Close())
		t.Run(statement, func(t *testing.T) {
			tampered := openDay(t, d.Path)
			tampered.fails(errOf(tampered.Check()), words)
		})
	}
}
