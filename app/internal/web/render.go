package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"muster/app/internal/view"
	"muster/internal/say"
)

var (
	//go:embed pages
	pageFiles embed.FS
	//go:embed assets
	assets embed.FS
)

// templates are parsed at the first visit, so that no command pays for them.
var templates = sync.OnceValues(func() (*template.Template, error) {
	return template.New("").Funcs(template.FuncMap{
		"list": say.List, "dotted": view.Dotted, "asset": assetPath, "board": boardOf, "sums": sumsOf,
		"seat": fromOne, "fromOne": fromOne,
	}).ParseFS(pageFiles, "pages/*.html")
})

func fromOne(index int) int { return index + 1 }

// assetPath changes with the file, so a phone may keep what it has fetched.
func assetPath(name string) (string, error) {
	marks, err := assetMarks()
	return "/assets/" + name + "?v=" + marks[name], err
}

var assetMarks = sync.OnceValues(func() (map[string]string, error) {
	marks := map[string]string{}
	return marks, fs.WalkDir(assets, "assets", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := assets.ReadFile(path)
		marks[entry.Name()] = fingerprint(content)
		return err
	})
})

func serveAsset(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "max-age=604800")
	http.ServeFileFS(w, r, assets, "assets/"+r.PathValue("file"))
}

func fingerprint(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:8])
}

// tab is a place in the bar at the foot of every page.
type tab string

const (
	homeTab      tab = "home"
	tablesTab    tab = "tables"
	standingsTab tab = "standings"
	rulesTab     tab = "rules"
)

// page says which template draws a body, and how it is framed.
type page struct {
	template, title string
	tab             tab
	// status is 200 when it is 0.
	status int
}

// content is all that a page's template gets.
type content[Body any] struct {
	Base, Message string
	// Cut is the title of the bracket, while there is one to see.
	Cut      string
	Occasion view.Occasion
	Body     Body
}

// frame is what surrounds every page.
type frame struct {
	Title, Event, Base, Holder string
	// Logo is the path of the event's own, if it has one.
	Logo string
	Tab  tab
	// Tag is empty for a page that is not to be polled.
	Tag     string
	Clock   *view.ClockFace
	Pulse   string
	Content template.HTML
}

// draw answers with a page. One that the phone already has is not sent again.
func draw[Body any](v *visit, p page, body Body) error {
	pages, err := templates()
	if err != nil {
		return err
	}
	f := frame{Title: p.title, Event: "Muster", Base: v.base, Holder: v.holder.Name, Tab: p.tab}
	c := content[Body]{Base: v.base, Body: body}
	if v.moment != nil {
		f.Event, c.Message = v.hall.Name, v.hall.Message
		f.Logo, c.Occasion = logoPath(v.hall.Occasion), v.hall.Occasion
		c.Cut = v.hall.Bracket().Title
		f.Clock, f.Pulse = v.tellTime()
	}
	var inner, whole bytes.Buffer
	if err := pages.ExecuteTemplate(&inner, p.template, c); err != nil {
		return err
	}
	if v.r.Method != http.MethodPost && p.status == 0 {
		mark := fingerprint(append([]byte(f.Event+f.Holder+f.Logo), inner.Bytes()...))
		f.Tag = `"` + v.tag + "-" + mark + `"`
		v.w.Header().Set("ETag", f.Tag)
		if strings.HasSuffix(v.r.Header.Get("If-None-Match"), "-"+mark+`"`) {
			v.w.WriteHeader(http.StatusNotModified)
			return nil
		}
	}
	f.Content = template.HTML(inner.String()) //nolint:gosec // html/template has just escaped it.
	if err := pages.ExecuteTemplate(&whole, "frame", f); err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(cmp.Or(p.status, http.StatusOK))
	_, _ = whole.WriteTo(v.w) // A phone that has gone cannot be told.
	return nil
}

// unchanged answers a poll from a phone that has seen this very moment, and reports whether it did.
func (v *visit) unchanged() bool {
	tag := v.r.Header.Get("If-None-Match")
	if v.r.Method != http.MethodGet || !strings.HasPrefix(tag, `"`+v.tag+"-") {
		return false
	}
	v.tellTime()
	v.w.Header().Set("ETag", tag)
	v.w.WriteHeader(http.StatusNotModified)
	return true
}

// tellTime sends the time left, since no two phones agree what time it is. With no round in play there is no clock.
func (v *visit) tellTime() (clock *view.ClockFace, pulse string) {
	if round, _ := v.hall.Round(v.hall.Published); len(round.Out) > 0 && v.hall.Clock.Full > 0 {
		clock = new(v.hall.Clock.Read(v.server.desk.Now()))
		pulse = fmt.Sprintf("%d|%t|%s", clock.Left.Milliseconds(), clock.Running, clock.State)
	}
	v.w.Header().Set("Muster-Clock", pulse)
	return clock, pulse
}

// longestList is how many rows a page has until it is asked for all.
const longestList = 100

// listing is the start of a long list, and the search that made it.
type listing[Row any] struct {
	Rows  []Row
	Typed string
	// More counts the rows that are left out.
	More int
}

func (v *visit) typed() string { return say.Tidy(v.r.FormValue("q")) }

func listOf[Row any](v *visit, rows []Row) listing[Row] {
	l := listing[Row]{Rows: rows, Typed: v.typed()}
	if len(rows) > longestList && v.r.FormValue("all") == "" {
		l.Rows, l.More = rows[:longestList], len(rows)-longestList
	}
	return l
}
