package projector

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/slip"
	"muster/app/internal/view"
)

// Every length here is for a screen of this size, and is scaled to the window.
const (
	screenWidth, screenHeight = 1280, 720
	headHeight, footHeight    = 92, 34
	margin                    = 28
	// codeSide is that of the QR code in the banner.
	codeSide = 80
)

// area is a part of the window, and the scale that it is drawn at.
type area struct {
	at   fyne.Position
	size fyne.Size
	unit float32
}

// style gives type of a size on the model screen.
// Whole points keep Fyne's caches small while the window is dragged.
func (a area) style(points float32, tone kit.Tone, bold bool) kit.Style {
	return kit.Style{Points: max(float32(math.Round(float64(points*a.unit))), 1), Tone: tone, Bold: bold}
}

// slide is one topic, laid out for one size of window.
type slide interface {
	pages() int
	// title heads a page.
	title(page int) string
	draw(pen *kit.Pen, page int)
}

// stage draws the window: a banner with the clock, one page of a slide, and a line of news.
type stage struct {
	widget.BaseWidget
	w       *Window
	slide   slide
	reading view.ClockFace
	picture *slip.Picture
	code    *kit.Code
	notice  notice
	content *fyne.Container
	// controls are where the words of the last line were drawn.
	controls []control

	logo      *canvas.Image
	logoMark  string
	logoWidth float32
}

func newStage(w *Window) *stage {
	s := &stage{w: w, picture: slip.NewPicture(nil, nil), code: kit.NewCode(""), slide: message{}}
	s.ExtendBaseWidget(s)
	s.logo = &canvas.Image{FillMode: canvas.ImageFillContain}
	s.content = container.New(stageLayout{s}, s, s.picture, s.code, s.logo)
	return s
}

// stageLayout composes the slide again for each new size.
type stageLayout struct{ s *stage }

func (stageLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(480, 270) }

func (l stageLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size != l.s.Size() {
		l.s.Resize(size)
		l.s.compose()
	}
}

func (s *stage) whole() area {
	size := s.Size()
	return area{size: size, unit: min(size.Width/screenWidth, size.Height/screenHeight)}
}

func (s *stage) pages() int { return s.slide.pages() }

// compose lays out the window's topic for the size that the window has.
func (s *stage) compose() {
	whole, hall := s.whole(), s.w.hall
	if whole.unit <= 0 {
		return
	}
	u := whole.unit
	s.notice = newNotice(hall.Message, whole)
	size := whole.size.SubtractWidthHeight(2*margin*u, (headHeight+footHeight+16)*u+s.notice.size.Height)
	body := area{fyne.NewPos(margin*u, (headHeight+10)*u+s.notice.size.Height), size, u}
	square := area{fyne.NewPos(whole.size.Width-(margin+codeSide)*u, (headHeight-codeSide)/2*u),
		fyne.NewSquareSize(codeSide * u), u}
	board := false
	switch why := excuse(hall, s.w.topic); {
	case hall.Prize != nil && hall.Prize().Title != "":
		s.slide = prizeSlide{body, hall.Prize()}
	case why != "":
		s.slide = message{body, s.w.topic.String(), why}
	case s.w.topic == pairingsTopic:
		s.slide = teamsFirst(matches(hall, body), pairings(hall, body))
	case s.w.topic == standingsTopic:
		s.slide = teamsFirst(teamStandings(hall.Standings(), body), standings(hall.Standings(), body))
	case s.w.topic == scenarioTopic:
		briefing := hall.Briefing()
		if board = len(briefing.Board) > 0; board {
			width := body.size.Width * 0.45
			s.picture.Set(briefing.Board)
			s.picture.Move(body.at)
			s.picture.Resize(fyne.NewSize(width, body.size.Height))
			body.at.X, body.size.Width = body.at.X+width+margin*u, body.size.Width-width-margin*u
		}
		s.slide = newProse(roundTitle(hall), briefing, body)
	case s.w.topic == timetableTopic:
		s.slide = timetable{body, hall.Occasion.Timetable}
	case s.w.topic == bracketTopic:
		s.slide = bracketSlide{body, hall.Bracket().Sections()}
	case s.w.topic == phonesTopic:
		slide := joining{body, hall.Address}
		s.slide, square = slide, slide.square()
	default:
		s.slide = bigClock{body, roundTitle(hall), awaited(hall), &s.reading}
	}
	kit.Reveal(board, s.picture)
	s.placeCode(square)
	s.placeLogo(u)
	s.w.page, s.reading = min(s.w.page, s.pages()-1), hall.Clock.Read(s.w.clock())
	s.Refresh()
}

// placeCode puts the QR code in a square, while phones are on.
func (s *stage) placeCode(square area) {
	address := s.w.hall.Address
	if address != "" {
		s.code.Set(address + "/")
		s.code.Move(square.at)
		s.code.Resize(square.size)
	}
	kit.Reveal(address != "", s.code)
}

func (s *stage) setClock(r view.ClockFace) {
	if r.Digits != s.reading.Digits || r.State != s.reading.State {
		s.reading = r
		s.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (s *stage) CreateRenderer() fyne.WidgetRenderer {
	return kit.Drawn(s, func() fyne.Size { return fyne.Size{} }, func(pen *kit.Pen, _ fyne.Size) {
		s.drawHead(pen, s.whole())
		s.notice.draw(pen)
		s.slide.draw(pen, s.w.page)
		s.drawFoot(pen, s.whole())
	})
}

// roundInMargins reports whether the head has the clock and the foot the round's news.
func (s *stage) roundInMargins() bool {
	_, revealing := s.slide.(prizeSlide)
	return s.w.topic != clockTopic && !revealing
}

func (s *stage) drawHead(pen *kit.Pen, a area) {
	u, room := a.unit, a.size.Width-2*margin*a.unit
	pen.Box(fyne.Position{}, fyne.NewSize(a.size.Width, headHeight*u), 0, kit.Colour(kit.Rail), nil, 0)
	if s.w.hall.Address != "" && s.w.topic != phonesTopic {
		room -= (codeSide + 20) * u
	}
	if s.roundInMargins() {
		state, digits := a.style(19, onRail(s.reading), false), a.style(46, onRail(s.reading), true)
		state.Align, digits.Align = fyne.TextAlignTrailing, fyne.TextAlignTrailing
		pen.Write(s.reading.State, fyne.NewPos(margin*u, 6*u), fyne.NewSize(room, 26*u), state)
		pen.Write(s.reading.Digits, fyne.NewPos(margin*u, 30*u), fyne.NewSize(room, 54*u), digits)
		room -= 250 * u
	}
	left, billing := margin*u+s.logoWidth, view.Dotted(s.w.hall.Name, s.w.hall.Occasion.When)
	room -= s.logoWidth
	pen.Write(billing, fyne.NewPos(left, 6*u), fyne.NewSize(room, 26*u), a.style(19, kit.Gold, true))
	title := s.slide.title(s.w.page)
	squeeze(pen, title, fyne.NewPos(left, 30*u), fyne.NewSize(room, 54*u), a.style(40, kit.RailInk, true))
}

// squeeze writes a line in smaller type rather than cut it short, down to a size that can still be read.
func squeeze(pen *kit.Pen, text string, at fyne.Position, size fyne.Size, style kit.Style) {
	for least := style.Points * 0.7; style.Points-1 >= max(least, 1) && style.Measure(text).Width > size.Width; {
		style.Points--
	}
	pen.Write(text, at, size, style)
}
