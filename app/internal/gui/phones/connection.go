package phones

import (
	"fmt"
	"net/netip"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/app/internal/gui/kit"
	"muster/app/internal/web"
	"muster/internal/say"
)

// remedies are what to try while no phone has connected, the likeliest first.
var remedies = [][2]string{
	{"Wifi", "Join it first. At “no internet”, stay connected."},
	{"Firewall", "Let Muster through this laptop's firewall."},
	{"Router", "Turn off client isolation, or guest mode."},
	{"Hotspot", "It holds about 8 phones. Use a router."},
}

// connection shows where phones find the event, and whether they do.
type connection struct {
	service                 *Service
	code                    *kit.Code
	state, address, trouble *kit.Text
	scan                    *kit.Text
	troubleBand, advice     *fyne.Container
	square                  *fyne.Container
	content                 *container.Scroll
}

func newConnection(service *Service) *connection {
	c := &connection{
		service: service, code: kit.NewCode(""), state: bold(""), address: bold(""),
		scan: kit.Paragraph("", kit.Muted), trouble: kit.Paragraph("", kit.Ink),
	}
	c.state.Style.Size, c.address.Style.Size = kit.Large, kit.Large
	c.square = kit.Share(0.6, kit.Sized(0, 120, c.code))
	c.troubleBand = kit.Band(kit.Amber, kit.Pad(0, 4, c.trouble))
	list := kit.Spaced(5, bold("If a phone cannot connect"))
	for _, remedy := range remedies {
		list.Add(kit.Row(kit.Sized(62, 0, kit.Column(bold(remedy[0]))), kit.Grow(kit.Paragraph(remedy[1], kit.Muted))))
	}
	c.advice = kit.Band(kit.Wash, kit.Pad(0, 4, list))
	move := kit.NewButton("Network and port…", func() { askToMove(service) })
	words := kit.Spaced(4, kit.Space(), c.state, c.scan, c.address, kit.Pad(0, 4, kit.Row(move)), kit.Space())
	head := kit.Row(c.square, kit.Grow(kit.Pad(6, 0, words)))
	c.content = kit.Scroll(kit.Column(kit.Grow(head), c.troubleBand, c.advice))
	return c
}

func (c *connection) render() {
	s := c.service
	trouble := c.explain()
	switch {
	case s.cutOff():
		c.state.Say("Phones cannot connect", kit.Bad)
	case !s.status.Ever:
		c.state.Say("No phone has connected yet", kit.Warn)
	case s.status.Phones == 0:
		c.state.Say("No phone is connected now", kit.Ink)
	default:
		c.state.Say(say.Count(s.status.Phones, "phone", "phones")+" connected", kit.Good)
	}
	c.scan.Set("Scan this, or type:")
	if s.cutOff() {
		c.scan.Set("The poster and the cards lead to:")
	}
	c.code.Set(s.url() + "/")
	c.address.Set(s.address)
	kit.Reveal(!s.cutOff(), c.square)
	kit.Reveal(trouble != "", c.troubleBand)
	kit.Reveal(trouble == "", c.advice)
	if trouble != c.trouble.Text {
		c.trouble.Set(trouble)
		kit.Settle(c.content)
		c.content.ScrollToTop()
		c.content.Refresh()
	}
}

// explain says what is wrong and what to do about it, or is empty if nothing is known to be.
func (c *connection) explain() string {
	const again = " Another address means printing the poster and the cards again; the codes stay the same."
	s := c.service
	at, err := netip.ParseAddrPort(s.address)
	switch {
	case s.status.Lost, say.KindOf(s.fault) == web.NoAddress && err == nil:
		return fmt.Sprintf("This laptop no longer has the address %s. Join the hall's network again, and phones "+
			"carry on by themselves. Or choose another under Network and port.", at.Addr()) + again
	case s.fault != nil:
		return s.fault.Error() + " Muster keeps trying." + again
	case s.status.Trouble != nil:
		return "In the last minute a phone met a fault on this laptop. " + s.status.Trouble.Error()
	case at.Addr().IsLoopback():
		return "Only this laptop's own browser can reach this address. For phones, join the hall's network and " +
			"choose it under Network and port."
	}
	return ""
}
