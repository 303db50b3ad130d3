package reports

import (
	"cmp"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// letterShape is a letter from one of the system's fonts. Its lengths are in ems, with y downwards.
type letterShape struct {
	advance float64
	outline []stroke
}

// lender finds the letters that Muster's own font lacks.
type lender struct {
	mutex sync.Mutex
	fonts func() []fontscan.Footprint
	faces map[fontscan.Location]*font.Face
}

var systemLender = &lender{fonts: sync.OnceValue(systemFonts), faces: map[fontscan.Location]*font.Face{}}

// systemFonts puts upright sans-serif fonts first. Where none can be listed, the report warns of each name not drawn.
func systemFonts() []fontscan.Footprint {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	fonts, err := fontscan.SystemFonts(log.New(io.Discard, "", 0), filepath.Join(cache, "muster"))
	if err != nil {
		return nil
	}
	rank := func(f fontscan.Footprint) int {
		named := func(word string) bool { return strings.Contains(f.Family, word) }
		if f.Aspect.Style == font.StyleNormal && slices.ContainsFunc([]string{"sans", "gothic", "hei", "pingfang"}, named) {
			return 0
		}
		return 1
	}
	// A last-resort font has a placeholder for every letter.
	fonts = slices.DeleteFunc(fonts, func(f fontscan.Footprint) bool { return strings.Contains(f.Family, "lastresort") })
	slices.SortStableFunc(fonts, func(a, b fontscan.Footprint) int { return cmp.Compare(rank(a), rank(b)) })
	return fonts
}

// standsAlone is true of Chinese, Japanese and Korean letters and their punctuation, which need no joining.
func standsAlone(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo) ||
		r >= 0x3000 && r <= 0x30FF || r >= 0xFF00 && r <= 0xFFEF
}

// lend gives a letter in the weight asked for, or else in any. It gives nil when no font has it.
func (l *lender) lend(g glyph) *letterShape {
	if !standsAlone(g.letter) {
		return nil
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	weight := map[bool]font.Weight{false: font.WeightNormal, true: font.WeightBold}[g.bold]
	for _, anyWeight := range []bool{false, true} {
		for _, f := range l.fonts() {
			if !anyWeight && f.Aspect.Weight != weight || !f.Runes.Contains(g.letter) {
				continue
			}
			if shape := shapeOf(l.face(f.Location), g.letter); shape != nil {
				return shape
			}
		}
	}
	return nil
}

// face is nil for a font that cannot be read, so that the next is tried.
func (l *lender) face(at fontscan.Location) *font.Face {
	face, tried := l.faces[at]
	if !tried {
		face = loadFace(at)
		l.faces[at] = face
	}
	return face
}

func loadFace(at fontscan.Location) *font.Face {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	loaders, err := opentype.NewLoaders(file)
	if err != nil || int(at.Index) >= len(loaders) {
		return nil
	}
	loaded, err := font.NewFont(loaders[at.Index])
	if err != nil {
		return nil
	}
	return font.NewFace(loaded)
}

func shapeOf(face *font.Face, letter rune) *letterShape {
	if face == nil {
		return nil
	}
	id, found := face.NominalGlyph(letter)
	outline, drawn := face.GlyphData(id).(font.GlyphOutline)
	if !found || !drawn {
		return nil
	}
	em := float64(face.Upem())
	shape := &letterShape{advance: float64(face.HorizontalAdvance(id)) / em}
	for _, segment := range outline.Segments {
		var points []point
		for _, arg := range segment.ArgsSlice() {
			points = append(points, point{float64(arg.X) / em, -float64(arg.Y) / em})
		}
		if segment.Op == opentype.SegmentOpMoveTo || len(shape.outline) == 0 {
			shape.outline = append(shape.outline, points)
		} else {
			last := &shape.outline[len(shape.outline)-1]
			*last = last.curve(points)
		}
	}
	return shape
}

// at gives the outline at a size, with the start of its baseline at x and y.
func (s *letterShape) at(x, y, size float64) []stroke {
	placed := make([]stroke, len(s.outline))
	for i, contour := range s.outline {
		for _, p := range contour {
			placed[i] = append(placed[i], point{x + p.x*size, y + p.y*size})
		}
	}
	return placed
}

// set goes along drawable text, giving each run in Muster's own font to own, and each borrowed letter to borrowed.
func (t *typesetter) set(x, baseline float64, s string, st style, own func(float64, string), borrowed func([]stroke)) {
	for s != "" {
		end := strings.IndexFunc(s, func(r rune) bool { return t.borrowed[glyph{r, st.bold}] != nil })
		if end < 0 {
			own(x, s)
			return
		}
		if end > 0 {
			own(x, s[:end])
			x += t.measure(s[:end], st)
		}
		letter := []rune(s[end:])[0]
		shape := t.borrowed[glyph{letter, st.bold}]
		borrowed(shape.at(x, baseline, st.size))
		x, s = x+shape.advance*st.size, s[end+len(string(letter)):]
	}
}
