package web

import (
	"errors"
	"net/http"
	"strconv"

	"muster/app/internal/crash"
	"muster/app/internal/desk"
	"muster/internal/say"
)

// door is the start of a path, which says who may come through it.
type door string

const (
	anyone  door = ""
	players door = "/p/{code}"
	helpers door = "/h/{code}"
)

// visit is one request, with the event as it was when it came.
type visit struct {
	*moment
	server *Server
	w      http.ResponseWriter
	r      *http.Request
	// holder is whoever's code is in the path, and base the path up to and with it. Both are zero for anyone else.
	holder desk.Holder
	base   string
}

// handler answers a visit, or says why not.
type handler func(*visit) error

const slipPath = "/r/{round}/t/{table}"

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	add := func(method string, d door, path string, h handler) {
		mux.Handle(method+" "+string(d)+path, s.visit(d, h))
	}
	const get, post = http.MethodGet, http.MethodPost
	// The hall's pages are behind every door, so that going between them keeps the code with no cookie.
	for _, d := range []door{anyone, players, helpers} {
		add(get, d, "/rounds", showRound)
		add(get, d, "/rounds/{round}", showRound)
		add(get, d, "/rounds/{round}/{table}", showGame)
		add(get, d, "/standings", showStandings)
		add(get, d, "/bracket", showBracket)
		add(get, d, "/standings/{of}", showStandings)
		add(get, d, "/scenario", showScenario)
		add(get, d, "/players/{id}", showPlayer)
		add(get, d, "/players/{id}/roster", showForce)
		add(get, d, "/players/{id}/list", showList)
	}
	for _, d := range []door{players, helpers} {
		add(get, d, slipPath, showSlip)
		add(post, d, slipPath, sendSlip)
		add(post, d, slipPath+"/confirm", confirm)
		add(post, d, slipPath+"/dispute", dispute)
		add(post, d, slipPath+"/withdraw", withdraw)
	}
	add(get, anyone, "/{$}", showHome)
	add(get, anyone, "/card", openCard)
	add(get, anyone, "/logo", showLogo)
	add(get, anyone, "/", func(*visit) error { return errNoSuchPage })
	add(get, players, "", showCard)
	add(get, players, "/{$}", showCard)
	add(post, players, slipPath+"/query", flag)
	add(get, players, "/ballot", showBallot)
	add(post, players, "/ballot", sendBallot)
	add(get, players, "/list", showOwnList)
	add(post, players, "/list", sendList)
	add(get, players, "/explore", showExploration)
	add(post, players, "/explore", sendExploration)
	add(get, players, matchupsPath, showMatchups)
	add(post, players, matchupsPath, sendMatchups)
	add(post, players, matchupsPath+"/confirm", answerMatchups((*desk.Desk).ConfirmMatchups))
	add(post, players, matchupsPath+"/withdraw", answerMatchups((*desk.Desk).WithdrawMatchups))
	add(get, helpers, "", showTasks)
	add(get, helpers, "/{$}", showTasks)
	add(get, helpers, "/check-in", showArrivals)
	add(post, helpers, "/check-in", sendArrival)
	add(get, helpers, "/paint", showPaintChores)
	add(post, helpers, "/paint", sendMark)
	mux.HandleFunc("GET /assets/{file}", serveAsset)
	return mux
}

func (s *Server) visit(d door, h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{server: s, w: w, r: r}
		err := crash.Survive(func() error {
			if err := v.enter(d); err != nil || v.unchanged() {
				return err
			}
			return h(v)
		})
		if err != nil {
			v.refuse(err)
		}
	}
}

// enter reads the request, and finds whose code it has. Both are done whichever fails, so that a refusal can
// show what was typed, and lead back to the holder's pages.
func (v *visit) enter(d door) error {
	// The body may be slow to come, so the event is looked at after it.
	unread := v.read()
	if err := v.identify(d); err != nil {
		return err
	}
	return unread
}

func (v *visit) read() error {
	err := v.r.ParseForm()
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return say.New(tooLarge, say.Subject{}, "That is more than the 16 kB that a phone may send at once.")
	}
	if err != nil {
		return say.New(unreadable, say.Subject{}, "What the phone sent was cut short or garbled. Send it again.")
	}
	return nil
}

func (v *visit) identify(d door) (err error) {
	if v.moment, err = v.server.now(); err != nil || d == anyone {
		return err
	}
	holder, err := v.lookUp(v.r.PathValue("code"), func(h desk.Holder) bool { return h.IsHelper() == (d == helpers) })
	if err != nil {
		return err
	}
	v.holder, v.base = holder, holder.Link("")
	return v.server.seen.open(holder.Code)
}

// lookUp finds whose code this is, if they are of a kind that is wanted.
func (v *visit) lookUp(code string, wanted func(desk.Holder) bool) (desk.Holder, error) {
	return v.server.guesses.try(phoneOf(v.r), v.server.desk.Now(), func() (desk.Holder, bool) {
		holder, known := v.snapshot.Holder(code)
		return holder, known && wanted(holder)
	})
}

func anyHolder(desk.Holder) bool { return true }

// number gives a figure in the path, or 0, which nothing has.
func (v *visit) number(name string) int {
	n, err := strconv.Atoi(v.r.PathValue(name))
	if err != nil {
		return 0
	}
	return n
}

// goTo follows a change with a page that is safe to reload.
func (v *visit) goTo(path string) error {
	http.Redirect(v.w, v.r, v.base+path, http.StatusSeeOther)
	return nil
}
