package db

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func TestUnusableFilesAreRefusedByNameAndUntouched(t *testing.T) {
	sound := contents(created(t, t.TempDir()))
	after := func(statement string) string {
		path := created(t, t.TempDir())
		meddle(t, path, statement)
		return contents(path)
	}
	for name, c := range map[string]struct {
		content string
		want    error
	}{
		"empty":          {"", ErrForeign},
		"text":           {strings.Repeat("Name,Club\n", 99), ErrForeign},
		"other database": {after("PRAGMA application_id = 7"), ErrForeign},
		"no header":      {sound[:60], ErrForeign},
		"newer":          {after("PRAGMA user_version = 99"), ErrNewer},
		"no version":     {after("PRAGMA user_version = 0"), ErrDamaged},
		"header only":    {sound[:100], ErrDamaged},
		"halved":         {sound[:len(sound)/2], ErrDamaged},
		"a page short":   {sound[:len(sound)-4096], ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "Cup"+Extension)
			ok(t, os.WriteFile(path, []byte(c.content), 0o644))
			for _, readOnly := range []bool{false, true} {
				_, err := Open(path, Options{Games: usual.Games, ReadOnly: readOnly})
				fails(t, err, path, "left untouched")
				equal(t, errors.Is(err, c.want), true)
			}
			equal(t, contents(path) == c.content && len(sure(os.ReadDir(filepath.Dir(path)))) == 1, true)
		})
	}
	fails(t, errOf(Open(t.TempDir(), usual)), "is a folder")
	equal(t, errors.Is(errOf(Open(filepath.Join(t.TempDir(), "gone"), usual)), fs.ErrNotExist), true)
}

func TestAScribbleOnAnyPageStopsEveryWrite(t *testing.T) {
	path, random := created(t, t.TempDir()), rand.NewChaCha8([32]byte{})
	sound := contents(path)
	for page := 0; page < len(sound); page += 4096 {
		scribbled := []byte(sound)
		sure(random.Read(scribbled[max(page, 100):][:200]))
		ok(t, os.WriteFile(path, scribbled, 0o644))
		s, err := Open(path, usual)
		if err == nil {
			err = errors.Join(errOf(s.Write(bonus("fair play"))), s.Close())
		}
		fails(t, err, path+" is damaged")
		equal(t, contents(path) == string(scribbled), true)
	}
}

// withMigration makes this a later Muster until the test ends.
func withMigration(t *testing.T, script string) {
	later := fstest.MapFS{"migrations/999_test.sql": {Data: []byte(script)}}
	for _, name := range sure(fs.Glob(embedded, "migrations/*.sql")) {
		later[name] = &fstest.MapFile{Data: sure(embedded.ReadFile(name))}
	}
	migrations = later
	t.Cleanup(func() { migrations = embedded })
}

// documented gives the blocks of SQL in the page on the file format.
func documented() (blocks []string) {
	sqlBlock := regexp.MustCompile("(?s)```sql\r?\n(.*?)```")
	for _, match := range sqlBlock.FindAllStringSubmatch(contents("../docs/event-file.md"), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

func TestAnOlderFileIsBackedUpAndUpgraded(t *testing.T) {
	earlier := opened(t, created(t, t.TempDir()), usual)
	path := earlier.path
	sure(earlier.Write(bonus("fair play")))
	sure(earlier.Undo())
	sure(earlier.Write(bonus("sporting")))
	withMigration(t, "CREATE TABLE later (id INTEGER PRIMARY KEY) STRICT;")
	before := contents(path)
	for _, readOnly := range []bool{true, false} {
		equal(t, len(sure(read(path, Options{Games: usual.Games, ReadOnly: readOnly})).Event.Adjustments), 1)
		equal(t, contents(path) == before, true)
	}

	s := opened(t, path, usual)
	sure(s.Undo())
	equal(t, bonuses(s), 0)
	sure(s.Redo())
	equal(t, sure(s.State()).Event.Adjustments[0].Reason, "sporting")
	ok(t, s.Close())
	sure(read(path, usual))
	backups := sure(Backups(path))
	equal(t, len(backups) == 1 && backups[0].Occasion == "before upgrade", true)

	restored := filepath.Join(t.TempDir(), "Cup"+Extension)
	sure(Restore(restored, backups[0].Path, usual))
	equal(t, sure(inspect(restored)), sure(inspect(backups[0].Path))+1)
	equal(t, len(sure(os.ReadDir(filepath.Dir(restored)))), 1)

	migrations = embedded
	equal(t, errors.Is(errOf(earlier.Write(bonus("too late"))), ErrNewer), true)
	equal(t, len(sure(read(backups[0].Path, usual)).Event.Adjustments), 1)
}

func TestAFailedUpgradeChangesNothing(t *testing.T) {
	path := created(t, t.TempDir())
	before := contents(path)
	withMigration(t, "DELETE FROM line; DROP TABLE nothing;")
	fails(t, errOf(Open(path, usual)), "nothing was saved")
	withMigration(t, "CREATE TABLE later (id INTEGER PRIMARY KEY) STRICT;")
	ok(t, os.RemoveAll(BackupFolder(path)))
	ok(t, os.WriteFile(BackupFolder(path), nil, 0o644))
	s := opened(t, path, usual)
	fails(t, errOf(s.Write(bonus("too soon"))), "was not upgraded", "No backup could be made")
	equal(t, bonuses(s), 0)
	equal(t, contents(path) == before, true)
}

func TestTheDocumentedAuditRuns(t *testing.T) {
	path := created(t, t.TempDir())
	conn, blocks := sure(connect(path, true, usualPatience)), documented()
	defer func() { ok(t, conn.Close()) }()
	for _, query := range blocks {
		var rows int
		ok(t, conn.QueryRow("SELECT count(*) FROM ("+strings.TrimRight(query, ";\r\n")+")").Scan(&rows))
		equal(t, rows > 0, true)
		// The plain shell has none of the driver's functions. CI installs it, and elsewhere it may be missing.
		if shell, err := exec.LookPath("sqlite3"); err == nil || os.Getenv("CI") == "true" {
			ok(t, err)
			equal(t, strings.Count(string(sure(exec.Command(shell, "-batch", path, query).Output())), "\n") >= rows, true)
		}
	}
	totals := sure(conn.Query(blocks[0]))
	vp := map[string]int{}
	for totals.Next() {
		var name string
		var points, wins, kills int
		ok(t, totals.Scan(&name, &wins, &points, &kills))
		vp[name] = points
	}
	ok(t, totals.Err())
	for _, s := range sample().Standings(1) {
		equal(t, vp[s.Player.Name], s.VP)
	}
}
