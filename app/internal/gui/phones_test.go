package gui

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/phones"
	"muster/app/internal/web"
	"muster/internal/reports"
)

// hallWifi stands in for a router and its phones. Nothing listens on its addresses.
type hallWifi struct {
	address string
	status  web.Status
}

func (w *hallWifi) Address() string    { return w.address }
func (w *hallWifi) Status() web.Status { return w.status }
func (w *hallWifi) Close() error       { return nil }

// onHallWifi turns phones on, with a hallWifi for the network.
func (o *organiser) onHallWifi() *hallWifi {
	wifi, service := &hallWifi{}, o.shell.frame.phones
	service.Networks = func() ([]web.Network, error) {
		return []web.Network{{Name: "Wi-Fi", IP: "192.168.8.20"}, {Name: "Ethernet", IP: "10.0.0.7"}}, nil
	}
	service.Listen = func(address string) (phones.Server, error) {
		*wifi = hallWifi{address: address, status: web.Status{Opened: map[string]bool{}}}
		return wifi, o.shell.hub.Desk.SetPhones(func(p *desk.PhoneSettings) { p.Address = address })
	}
	o.Menu("Phones")
	o.Tap("Turn phones on")
	return wifi
}

// connect has some phones connected, and the cards of as many players opened, from across the alphabet.
func (o *organiser) connect(wifi *hallWifi, count int) {
	cards, err := o.shell.hub.Desk.Cards()
	o.Must(o.shell.hub.After("", err))
	wifi.status = web.Status{Phones: count, Ever: true, Opened: map[string]bool{}}
	for i := range count {
		wifi.status.Opened[cards[i*7%len(cards)].Code] = true
	}
	o.shell.frame.phones.Look()
}

// takePort listens on loopback, as another program might. Port 0 picks one.
func (o *organiser) takePort(port int) (net.Listener, int) {
	o.Helper()
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	o.Must(err)
	o.Cleanup(func() { _ = listener.Close() }) // Most tests have closed it by then.
	return listener, listener.Addr().(*net.TCPAddr).Port
}

// onLoopback presses Turn phones on, for a real server that only this computer can reach.
func (o *organiser) onLoopback(port int) {
	o.shell.frame.phones.Networks = func() ([]web.Network, error) {
		return []web.Network{{Name: "This computer only", IP: "127.0.0.1"}}, nil
	}
	o.Menu("Phones")
	o.Focus("Port")
	o.Type("%d\n", port)
}

// held reports whether something listens on a port of loopback.
func (o *organiser) held(port int) bool {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err == nil {
		o.Must(listener.Close())
	}
	return err != nil
}

func (o *organiser) code() string { return guitest.Find[*kit.Code](o.User)[0].Text }

func TestPhonesAreOffUntilTurnedOnAndFollowTheEvent(t *testing.T) {
	o := newOrganiser(t)
	path := o.simulated("", 12, 1)
	o.Menu("Reports")
	const headings = 3
	same(t, "reports before phones", guitest.Find[*kit.Grid](o.User)[0].Count-headings, len(reports.Offers(o.now().Event)))
	other, port := o.takePort(0)
	o.onLoopback(port)
	o.Sees(fmt.Sprintf("Port %d is taken", port), fmt.Sprintf("Port %d is filled in", port+1), "Turn phones on")
	same(t, "settings after a refusal", o.now().Phones, desk.PhoneSettings{})
	o.Must(other.Close())
	o.onLoopback(port)
	o.Sees("No phone has connected yet", "Only this laptop's own browser")
	same(t, "the code", o.code(), fmt.Sprintf("http://127.0.0.1:%d/", port))
	same(t, "serving", o.held(port), true)

	o.simulated("", 4, 0)
	same(t, "serving with another event open", o.held(port), false)
	o.shell.open(path, true)
	same(t, "serving from a read-only view", o.held(port), false)
	o.Must(o.shell.closeEvent())
	o.shell.open(path, false)
	same(t, "serving once opened again", o.held(port), true)
	o.Menu("Close the event")
	same(t, "serving once closed", o.held(port), false)

	other, _ = o.takePort(port)
	o.shell.open(path, false)
	o.Sees("Phones cannot connect", "cut off")
	o.Menu("Phones")
	o.Sees("is taken by another program", "keeps trying")
	o.Must(other.Close())
	o.shell.frame.phones.Look()
	o.SeesNo("cannot connect", "cut off")
	same(t, "serving once the port is free", o.held(port), true)

	o.Tap("Turn phones off")
	o.Sees("Turn phones on", fmt.Sprint(port))
	o.Menu("Close the event")
	o.shell.open(path, false)
	same(t, "serving after being turned off", o.held(port), false)
}

func TestAFaultyPortIsRefused(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 4, 0)
	for _, port := range []int{0, -1, 65536} {
		o.onLoopback(port)
		o.Sees(fmt.Sprintf("from 1 to 65535, not %d", port))
	}
	o.Type("x\n")
	o.Sees("The port must be a whole number")
	same(t, "settings", o.now().Phones, desk.PhoneSettings{})
}

func TestThePhonesScreenFollowsTheHall(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 12, 1)
	wifi := o.onHallWifi()
	o.Sees("No phone has connected yet", "192.168.8.20:8080", "firewall", "isolation", "about 8", "stay connected",
		"0 of 12 opened")
	o.Focus("Wifi name")
	o.Type("Winter")
	o.connect(wifi, 11)
	o.Type(" Clash\tdice\n")
	same(t, "the wifi", o.now().Phones.Wifi+"/"+o.now().Phones.Password, "Winter Clash/dice")
	o.Tap("Never opened")
	o.Sees("11 phones connected", "11 on", "11 of 12 opened", o.now().Cards()[5].Name)
	o.SeesNo(o.now().Cards()[0].Name)
	o.Tap("Turn phones off")
	o.Type("\n")
	o.Sees("11 phones connected")

	wifi.status.Trouble = errors.New("The disk is full.")
	o.shell.frame.phones.Look()
	o.Sees("A phone met a fault", "The disk is full.")

	o.Menu("Rounds")
	wifi.status.Lost = true
	o.shell.frame.phones.Look()
	o.Sees("Phones cannot connect", "cut off")
	same(t, "what the projector is told", o.shell.hub.CutOff, true)
	o.Menu("Phones")
	o.Sees("no longer has the address 192.168.8.20")
	o.Tap("Network and port…")
	o.Tap("Ethernet · 10.0.0.7")
	o.Sees("printed for 192.168.8.20:8080")
	o.Tap("Use these")
	o.SeesNo("cut off")
	same(t, "what the projector is told", o.shell.hub.CutOff, false)
	same(t, "the code", o.code(), "http://10.0.0.7:8080/")
	o.Tap("Turn phones off")
	o.Sees("Ethernet · 10.0.0.7")
}

func TestThePosterAndTheCardsArePrinted(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 12, 1)
	o.Menu("Reports")
	o.onHallWifi()
	o.Focus("Wifi name")
	o.Type("%s", strings.Repeat("w", 33))
	o.Tap("Print the poster…")
	o.Sees("at most 32")
	o.Type("\b")
	for _, name := range []string{"poster", "cards"} {
		o.Menu("Phones")
		o.Tap("Print the " + name + "…")
		o.Tap("Export")
		o.SeesNo("no code for the wifi")
		_, err := os.Stat(filepath.Join(o.shell.hub.Folder(), "Winter Clash "+name+".pdf"))
		o.Must(err)
	}
	o.notice()
	same(t, "cards", len(o.now().Cards()), 12)
}

func TestCardsAreShownReplacedAndRevoked(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 12, 1)
	o.onHallWifi()
	o.Type("a\n")
	same(t, "a card shown for a search that fits many", kit.HasDialog(o.Window.Canvas()), false)
	player := o.now().Players[3]
	o.Type("\b%s\n", player.Name)
	holder := func(link string) string {
		found, _ := o.now().Holder(strings.TrimPrefix(link, "http://192.168.8.20:8080")[len("/p/"):])
		return found.Name
	}
	old := o.code()
	same(t, "whose card shows", holder(old), player.Name)
	o.Type("\n")
	o.Tap("Replace…")
	o.Type("\n")
	same(t, "the card after a stray Enter", holder(old), player.Name)
	o.Tap("Replace…")
	o.Type("y")
	same(t, "the old card and the new", []string{holder(old), holder(o.code())}, []string{"", player.Name})
	o.Type("\n%s\n", o.now().Players[4].Name)
	same(t, "the next in the queue", holder(o.code()), o.now().Players[4].Name)
	o.Type("\n")

	o.Tap("Helpers")
	o.Type("\n")
	o.Sees("A helper needs a name")
	o.Type(" Robin  Ash\n")
	link := o.code()
	same(t, "the helper's card", link, "http://192.168.8.20:8080/h/"+o.now().Helpers()[0].Code)
	o.Type("\nrobin ash\n")
	o.Sees("already a helper", "Robin Ash")
	o.Tap("Revoke…")
	o.Type("y")
	o.Sees("No helpers yet")
	same(t, "a revoked card", holder(link), "")
}

func TestTheMessageReachesThePlayersView(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 4, 1)
	o.Menu("Message to the hall…")
	o.Type("Lunch  at one\n")
	same(t, "settings", o.now().Phones, desk.PhoneSettings{Message: "Lunch at one"})
	o.onHallWifi()
	o.Sees("Lunch at one", "Showing on")
	o.Tap("Clear")
	same(t, "the message", o.now().Phones.Message, "")
	o.Focus("Message to the hall")
	o.Type("Dice down")
	o.Sees("Not shown yet")
	o.Type("\n")
	o.Menu("Players' view")
	o.Type("2468\n2468\n")
	o.Sees("Find yourself", "Dice down")
}

func TestThePhonesScreenFitsASmallWindowAndWorksByKeyboard(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 8, 1)
	room := fyne.NewSize(1024, 640-32)
	o.Window.Resize(room)
	o.onHallWifi()
	for _, tab := range []string{"Helpers", "Players' cards"} {
		o.Tap(tab)
		o.Visible()
		if need := o.shell.page.Content().MinSize(); need.Width > room.Width || need.Height > room.Height {
			t.Errorf("%s needs %v, and has %v", tab, need, room)
		}
		same(t, "missed by Tab", o.missedByTab(), nil)
	}
}
