package bracket

import (
	"html/template"
	"math"
	"strings"
	"sync"
	"unicode"
)

// Each ink is a class, which the page's own style sheet colours.
var svg = sync.OnceValues(func() (*template.Template, error) {
	tenths := func(length float64) float64 { return math.Round(length*10) / 10 }
	return template.New("").Funcs(template.FuncMap{"n": tenths}).Parse(`<svg class="bracket" role="img" ` +
		`aria-label="{{.Label}}" width="{{n .Width}}" height="{{n .Height}}" viewBox="0 0 {{n .Width}} {{n .Height}}">` +
		`{{range .Fills}}<rect class="ink-{{.Ink}}" x="{{n .X}}" y="{{n .Y}}" width="{{n .W}}" height="{{n .H}}" ` +
		`rx="{{n .Radius}}"/>{{end}}{{range .Texts}}<text class="ink-{{.Ink}}" x="{{n .X}}" y="{{n .Y}}" dy=".35em" ` +
		`font-size="{{n .Size}}"{{if .Bold}} font-weight="700"{{end}}>{{.Words}}</text>{{end}}</svg>`)
})

// SVG draws the chart for a web page, in a width or the least that it needs.
// A screen reader cannot follow it, so the page must list the matches too.
func (c Chart) SVG(width float64) (template.HTML, error) {
	drawing, err := svg()
	if err != nil {
		return "", err
	}
	least, height := c.Least()
	var out strings.Builder
	err = drawing.Execute(&out, struct {
		Picture
		Label string
	}{c.Fit(max(width, least), height, 1, estimate), c.Title + ": the bracket. Its matches are listed below."})
	return template.HTML(out.String()), err //nolint:gosec // html/template has just escaped it.
}

// estimate stands in for a browser's font, which is not known. It errs on the wide side.
func estimate(words string, size float64, bold bool) (width float64) {
	for _, r := range words {
		switch {
		case strings.ContainsRune("iljI.,' ·", r):
			width += 0.3
		case strings.ContainsRune("frt-", r):
			width += 0.42
		case strings.ContainsRune("mwMW…", r), r >= 0x2E80:
			width++
		case unicode.IsUpper(r):
			width += 0.72
		default:
			width += 0.62
		}
	}
	if bold {
		width *= 1.1
	}
	return width * size
}
