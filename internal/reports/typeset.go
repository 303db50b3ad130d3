package reports

import (
	_ "embed"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"muster/internal/doubles"
	"muster/internal/say"
)

var (
	//go:embed fonts/NotoSans-Regular.ttf
	regularTTF []byte
	//go:embed fonts/NotoSans-Bold.ttf
	boldTTF []byte
)

// style is how text is set. Its size, like every length on a page or a picture, is in points.
type style struct {
	size   float64
	bold   bool
	colour colour
}

func (s style) leading() float64 { return s.size * 1.3 }

type glyph struct {
	letter rune
	bold   bool
}

// typesetter measures and breaks text for pages and pictures, and notes the letters that the font lacks.
type typesetter struct {
	fonts  map[bool]*sfnt.Font
	buffer sfnt.Buffer
	// advances are in ems, and negative for a letter that cannot be drawn.
	advances map[glyph]float64
	missing  map[rune]bool
	lender   *lender
	borrowed map[glyph]*letterShape
}

func newTypesetter() (*typesetter, error) {
	t := &typesetter{fonts: map[bool]*sfnt.Font{}, advances: map[glyph]float64{}, missing: map[rune]bool{}}
	t.lender, t.borrowed = systemLender, map[glyph]*letterShape{}
	for bold, data := range map[bool][]byte{false: regularTTF, true: boldTTF} {
		var err error
		if t.fonts[bold], err = sfnt.Parse(data); err != nil {
			return nil, fmt.Errorf("Muster's own font is damaged: %w.", err)
		}
	}
	return t, nil
}

func (t *typesetter) advance(g glyph) float64 {
	ems, known := t.advances[g]
	if known {
		return ems
	}
	ems = -1
	// fpdf panics beyond the first 65,536 code points, whatever the font has.
	if index, err := t.fonts[g.bold].GlyphIndex(&t.buffer, g.letter); err == nil && index != 0 && g.letter < 0xFFFF {
		if width, err := t.fonts[g.bold].GlyphAdvance(&t.buffer, index, fixed.I(1000), font.HintingNone); err == nil {
			ems = float64(width) / 64 / 1000
		}
	}
	if ems < 0 {
		if shape := t.lender.lend(g); shape != nil {
			t.borrowed[g], ems = shape, shape.advance
		}
	}
	t.advances[g] = ems
	return ems
}

var lookalikes = strings.NewReplacer("≥", ">=", "≤", "<=", "→", "->", "−", "–")

// drawable gives the text with a question mark for each letter that the font lacks.
func (t *typesetter) drawable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		case t.advance(glyph{r, false}) < 0 || t.advance(glyph{r, true}) < 0:
			t.missing[r] = true
			return '?'
		}
		return r
	}, lookalikes.Replace(s))
}

func (t *typesetter) span(s string, st style) float64 { return t.measure(t.drawable(s), st) }

// measure gives the width of text that is drawable.
func (t *typesetter) measure(s string, st style) (width float64) {
	for _, r := range s {
		width += t.advance(glyph{r, st.bold}) * st.size
	}
	return width
}

// head gives as many letters as fit, and at least one.
func (t *typesetter) head(s string, st style, room float64) string {
	for i, r := range s {
		room -= t.advance(glyph{r, st.bold}) * st.size
		if room < -0.01 && i > 0 {
			return s[:i]
		}
	}
	return s
}

// wrap breaks text into lines, within a word when it has to.
func (t *typesetter) wrap(s string, st style, room float64) []string {
	return say.Wrap(strings.TrimSpace(t.drawable(s)), func(line string) bool { return t.measure(line, st) <= room+0.01 })
}

// clip wraps text to a number of lines, and ends it with an ellipsis when there is more.
func (t *typesetter) clip(s string, st style, room float64, most int) []string {
	lines := t.wrap(s, st, room)
	if len(lines) > most {
		rest := lines[most-1] + when(!strings.HasSuffix(lines[most-1], "-"), " ") + lines[most]
		lines = append(lines[:most-1], strings.TrimSpace(t.head(rest, st, room-t.span("…", st)))+"…")
	}
	return lines
}

// line fits text to one line.
func (t *typesetter) line(s string, st style, room float64) string {
	return strings.Join(t.clip(s, st, room, 1), "")
}

// mostNamed keeps a warning to a length that will be read.
const mostNamed = 8

func (j *job) warnOfMissing(t *typesetter) {
	if len(t.missing) == 0 {
		return
	}
	var names []string
	for _, p := range j.event.Players {
		if strings.ContainsFunc(doubles.Billing(j.event, &p), func(r rune) bool { return t.missing[r] }) {
			names = append(names, p.Name)
		}
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed], fmt.Sprintf("%d more", len(names)-mostNamed))
	}
	if len(names) == 0 {
		names = []string{"the event's text, such as a club or its title"}
	}
	j.warn("The font cannot draw some letters of %s, so they show as question marks. "+
		"The workbook and the web page show them in full.", say.List(names))
}
