package web

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"testing"
	"time"

	"muster/app/internal/desk"
	"muster/internal/say"
)

func TestTheLimitsAreThoseOfTheManual(t *testing.T) {
	v := newVenue(t)
	s := v.server.http
	v.equal([]time.Duration{s.ReadHeaderTimeout, s.ReadTimeout, s.WriteTimeout, s.IdleTimeout},
		[]time.Duration{5 * time.Second, 15 * time.Second, 15 * time.Second, 30 * time.Second})
	v.equal(hallLimits.connections, 4096)
}

func TestABodyHasAtMost16kB(t *testing.T) {
	v := newVenue(t)
	slip := v.filled("Ana", 2, 1)
	body := slip.values.Encode() + "&pad="
	body += strings.Repeat("x", 16<<10-len(body))
	v.ask(http.MethodPost, slip.action, body+"x").is(413, "16 kB").follow("Look again").is(200)
	v.ask(http.MethodPost, slip.action, "loot.1=%zz").is(400, "Send it again").follow("Look again").is(200)
	v.equal(v.claims(), "")
	v.ask(http.MethodPost, slip.action, body).is(200, "Waiting for Ben")
}

// dial opens a connection, and writes the start of a request. Its deadline is only there to end a test that fails.
func (v *venue) dial(start string) net.Conn {
	conn := sure(net.Dial("tcp", v.server.Address()))
	v.Cleanup(func() { _ = conn.Close() })
	v.ok(conn.SetDeadline(time.Now().Add(20 * time.Second)))
	sure(io.WriteString(conn, strings.ReplaceAll(start, "HOST", v.server.Address())))
	return conn
}

const wholeGet = "GET /scenario HTTP/1.1\r\nHost: HOST\r\n\r\n"

// startOf is a form's request without its body. The server says when it has begun to read that.
func startOf(f *webForm) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: HOST\r\nContent-Type: application/x-www-form-urlencoded\r\n"+
		"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n", f.action, len(f.values.Encode()))
}

func statusFrom(conn net.Conn) int {
	response := sure(http.ReadResponse(bufio.NewReader(conn), nil))
	return sure(response.StatusCode, response.Body.Close())
}

func TestSlowAndIdleConnectionsAreClosed(t *testing.T) {
	v := newVenue(t)
	const short, long = 50 * time.Millisecond, time.Hour
	for start, l := range map[string]limits{
		"GET / HTTP/1.1\r\nHo":         {short, long, long, 9},
		startOf(v.filled("Ana", 2, 1)): {long, short, long, 9},
		wholeGet:                       {long, long, short, 9},
	} {
		v.serveAgain(l)
		_, err := io.ReadAll(v.dial(start))
		v.equal(errors.Is(err, os.ErrDeadlineExceeded), false)
	}
	v.equal(v.claims(), "")
}

func TestAConnectionOverTheCapWaitsItsTurn(t *testing.T) {
	v := newVenue(t)
	v.serveAgain(limits{time.Hour, time.Hour, time.Hour, 2})
	first := v.dial(wholeGet)
	v.equal([]int{statusFrom(first), statusFrom(v.dial(wholeGet))}, []int{200, 200})
	third := v.dial(wholeGet)
	v.ok(third.SetDeadline(time.Now().Add(100 * time.Millisecond)))
	_, err := third.Read(make([]byte, 1))
	v.equal(errors.Is(err, os.ErrDeadlineExceeded), true)
	v.ok(errors.Join(first.Close(), third.SetDeadline(time.Now().Add(20*time.Second))))
	v.equal(statusFrom(third), 200)
}

func TestWrongCodesLimitAnAddressAndLockNoCard(t *testing.T) {
	v := newVenue(t)
	typed, slip := v.filled("Ana", 2, 1).send().form("Hand it to Ben").set("code", "WRONG"), v.filled("Ben", 1, 2)
	for range 2 {
		for _, path := range []string{"/p/WRONG", "/h/WRONG", "/card?code=WRONG", "/p/WRONG/standings"} {
			v.get(path).is(404, "ask at the desk")
		}
		typed.send().is(404)
	}
	v.get("/p/WRONG").is(429)
	v.equal(v.get(v.card("Ana")).is(429, "Wait").header.Get("Retry-After"), "6")
	slip.send().is(429, "Kills Ana 900")
	v.get("/standings").is(200)
	_, err := v.server.guesses.try(netip.MustParseAddr("127.0.0.2"), v.Now(), func() (desk.Holder, bool) {
		return v.now().Holder(v.holder("Ana").Code)
	})
	v.ok(err)

	v.wait(5 * time.Second)
	v.get(v.card("Ana")).is(429)
	v.wait(1001 * time.Millisecond)
	v.get(v.card("Ana")).is(200)
	v.get("/p/WRONG").is(404)
	v.get("/p/WRONG").is(429)
}

func TestOnlyTheServedHostAndItsOwnPagesAreAnswered(t *testing.T) {
	v := newVenue(t)
	v.serveAgain(hallLimits, "Hall.test")
	port := ":" + v.server.port()
	for host, status := range map[string]int{
		"hall.test" + port: 200, "localhost" + port: 200, "other.test" + port: 421, "127.0.0.1:1": 421,
	} {
		v.get(v.card("Ana"), "Host", host).is(status)
	}
	slip := v.filled("Ana", 2, 1)
	slip.send("Origin", "http://other.test").is(403)
	slip.send("Origin", "null").is(403, "Scan your card")
	slip.send("Sec-Fetch-Site", "cross-site").is(403)
	v.equal(v.claims(), "")
}

func TestEveryReplyHasItsHeaders(t *testing.T) {
	v := newVenue(t)
	for _, r := range []*reply{
		v.get("/"), v.get(v.card("Ana")), v.get("/p/WRONG"), v.get("/", "Host", "other.test"), v.filled("Ana", 9, 9).send(),
	} {
		for name, value := range map[string]string{
			"Cache-Control": "no-store", "Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff",
			"Content-Security-Policy": contentPolicy, "Set-Cookie": "",
		} {
			v.equal(r.header.Get(name), value)
		}
	}
	v.equal(v.get("/assets/live.js").is(200).header.Get("Cache-Control"), "max-age=604800")
	v.equal(v.get("/assets/none.js").is(404).header.Get("Cache-Control") == "max-age=604800", false)
}

func TestAGetChangesNothing(t *testing.T) {
	v := newVenue(t)
	v.filled("Ana", 2, 1).send()
	forms := []*webForm{v.filled("Ben", 1, 2), v.slip("Ben").form("Confirm:"), v.slip("Ana").form("Withdraw")}
	before := v.file()
	for _, f := range forms {
		v.get(f.action + "?" + f.values.Encode())
		v.ask(http.MethodPut, f.action, f.values.Encode()).is(405)
	}
	v.equal(v.file() == before, true)
}

func TestAPollGetsAPageOnlyWhenItHasChanged(t *testing.T) {
	v := newVenue(t)
	v.ok(v.SetClock(time.Hour, true))
	tag := v.get(v.card("Ana")).header.Get("ETag")
	poll := func(status int, words ...string) *reply {
		t.Helper()
		r := v.get(v.card("Ana"), "If-None-Match", tag).is(status, words...)
		tag = r.header.Get("ETag")
		return r
	}
	v.wait(time.Minute)
	v.equal(strings.HasPrefix(poll(304).header.Get("Muster-Clock"), "3540000|true|"), true)
	v.get(v.card("Cy") + "/r/1/t/2").form("#slip").with("loot.1=1&loot.2=1&kills.1=0&kills.2=0").send().is(200)
	poll(304)
	v.ok(v.SetClock(time.Minute, false))
	v.equal(strings.HasPrefix(poll(304).header.Get("Muster-Clock"), "60000|false|"), true)
	v.filled("Ben", 1, 2).send()
	poll(200, "Check and confirm")
	v.ok(v.SetPhones(func(p *desk.PhoneSettings) { p.Message = "Lunch at one" }))
	poll(200, "Lunch at one")
	poll(304)
}

func TestStatusSaysWhoHasConnected(t *testing.T) {
	v := newVenue(t)
	v.equal(v.server.Status(), Status{})
	v.get(v.card("Ana"))
	opened := map[string]bool{v.holder("Ana").Code: true}
	v.equal(v.server.Status(), Status{Phones: 1, Ever: true, Opened: opened})
	v.wait(stillThere)
	v.equal(v.server.Status(), Status{Ever: true, Opened: opened})
	v.serveAgain(hallLimits)
	v.equal(v.server.Status(), Status{Opened: opened})
	v.equal(v.now().Phones.Address, v.server.Address())

	v.server.networks = func() ([]Network, error) { return nil, nil }
	v.equal(v.server.Status().Lost, true)
}

func TestTheLikeliestNetworkComesFirst(t *testing.T) {
	var found []Network
	for _, adapter := range []Network{
		{"docker0", "172.17.0.1"}, {"eth0", "10.0.0.4"}, {"eth1", "203.0.113.9"}, {"wlan0", "fd00::1"},
		{"vEthernet (WSL)", "192.168.80.1"}, {"wlan0", "192.168.1.5"},
	} {
		found = append(found, private(adapter.Name, []net.Addr{&net.IPNet{IP: net.ParseIP(adapter.IP)}})...)
	}
	(&venue{TB: t}).equal(ranked(found), []Network{
		{"wlan0", "192.168.1.5"}, {"eth0", "10.0.0.4"}, {"docker0", "172.17.0.1"}, {"vEthernet (WSL)", "192.168.80.1"},
		thisComputer,
	})
}

func TestABusyPortAndAVagueAddressAreRefused(t *testing.T) {
	v, other := newVenue(t), newVenue(t)
	for address, kind := range map[string]say.Kind{
		other.server.Address(): PortBusy, "": NoAddress, ":0": NoAddress, "127.0.0.1": NoAddress,
		"127.0.0.1:99999": NoAddress,
	} {
		_, err := Listen(v.Desk, Options{Address: address})
		v.equal(say.KindOf(err), kind)
	}
	v.equal(v.now().Phones.Address, v.server.Address())
}

func TestRaceClosingAnswersARequestInFlight(t *testing.T) {
	v := newVenue(t)
	slip := v.filled("Ana", 2, 1)
	// Browsers open connections before they need them. Such a one is dropped at once, and holds nothing up.
	spare, conn := v.dial(""), v.dial(startOf(slip))
	v.equal(statusFrom(conn), http.StatusContinue)
	closed := make(chan error)
	go func() { closed <- v.server.Close() }()
	<-v.server.stopped
	sure(io.ReadAll(spare))
	sure(io.WriteString(conn, slip.values.Encode()))
	v.equal(statusFrom(conn), http.StatusSeeOther)
	v.ok(<-closed)
	v.equal(v.claims(), "Waiting for Ben to confirm")
	v.equal(v.server.Status().Lost, true)
}

func TestAFileThatHasGoneIsNotNamedToTheHall(t *testing.T) {
	v := newVenue(t)
	slip := v.filled("Ana", 2, 1)
	v.ok(v.FinishBackups())
	v.ok(os.Rename(v.Path, v.Path+".away"))
	slip.send().is(503, "nothing has been saved").lacks(v.Path)
	v.equal(v.server.Status().Trouble != nil, true)
	v.ok(os.Rename(v.Path+".away", v.Path))
	slip.send().is(200, "Waiting for Ben")
}
