package phones

import (
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/web"
	"muster/internal/say"
)

// picker chooses the network and the port to serve on.
type picker struct {
	service     *Service
	networks    []web.Network
	network     *kit.Select
	port        *kit.Entry
	note, fault *kit.Text
	content     *fyne.Container
	// resized runs when the picker's height may have changed.
	resized func()
}

func newPicker(service *Service, resized func()) *picker {
	p := &picker{
		service: service, resized: resized, port: kit.NewEntry(""),
		note: kit.Paragraph("", kit.Warn), fault: kit.Paragraph("", kit.Bad),
	}
	p.network = kit.NewSelect(nil, func(int) { p.advise() })
	p.port.OnChanged = func(string) { p.advise() }
	p.content = kit.Column(
		kit.Field("Network", kit.Row(kit.Grow(p.network), kit.NewButton("Look again", p.list))),
		kit.Field("Port", kit.Row(kit.Sized(90, 0, p.port))),
		kit.Field("", kit.Column(p.note, p.fault)))
	return p
}

// remembered is the address that was last served on. It is not valid if there has been none.
func (p *picker) remembered() netip.AddrPort {
	address, err := netip.ParseAddrPort(p.service.hub.Shown.Phones.Address)
	if err != nil {
		return netip.AddrPortFrom(netip.Addr{}, web.DefaultPort)
	}
	return address
}

// reset goes back to what the event remembers.
func (p *picker) reset() {
	p.port.SetText(strconv.Itoa(int(p.remembered().Port())))
	p.list()
}

// list offers the networks that the laptop is on now, and chooses the remembered one or else the likeliest.
// A trial on loopback is not remembered, or it would be chosen in the hall too.
func (p *picker) list() {
	networks, err := p.service.Networks()
	p.networks = networks
	last := p.remembered().Addr()
	known := slices.IndexFunc(networks, func(n web.Network) bool { return n.IP == last.String() && !last.IsLoopback() })
	p.network.Offer(kit.Labels(networks, func(n web.Network) string { return n.Name + " · " + n.IP }), max(known, 0))
	p.fault.SetError(err)
	p.advise()
}

func (p *picker) address() (netip.AddrPort, error) {
	if p.network.SelectedIndex() < 0 || p.network.Missed() != "" {
		return netip.AddrPort{}, errors.New("Choose a network from the list.")
	}
	port, err := p.port.Whole("The port")
	if err != nil {
		return netip.AddrPort{}, err
	}
	if port < 1 || port > math.MaxUint16 {
		return netip.AddrPort{}, fmt.Errorf("The port must be from 1 to %d, not %d.", math.MaxUint16, port)
	}
	return netip.ParseAddrPort(net.JoinHostPort(p.networks[p.network.SelectedIndex()].IP, strconv.Itoa(port)))
}

// advise says what follows from the choice. One that is not whole is refused when it is used.
func (p *picker) advise() {
	address, err := p.address()
	switch old := p.remembered(); {
	case err != nil:
		p.note.Set("")
	case address.Addr().IsLoopback():
		p.note.Set("No phone can reach this address: it is for trying the pages in a browser here. " +
			"For phones, join the hall's network and press Look again.")
	case old.IsValid() && old != address:
		p.note.Set("A poster or cards printed for " + old.String() + " will not scan to this address. " +
			"Print them again: the codes stay the same.")
	default:
		p.note.Set("")
	}
	p.resized()
}

// serve serves on what is chosen. For a busy port it fills in the next, so that the same button tries that.
func (p *picker) serve() error {
	address, err := p.address()
	if err != nil {
		return err
	}
	err = p.service.serve(address.String())
	if say.KindOf(err) == web.PortBusy && address.Port() < math.MaxUint16 {
		p.port.SetText(strconv.Itoa(int(address.Port()) + 1))
		return fmt.Errorf("%w Port %s is filled in above, to try next.", err, p.port.Text)
	}
	return err
}

// askToMove asks for another network or port while phones are on.
func askToMove(service *Service) {
	dialog := &kit.Dialog{Title: "Network and port", OK: "Use these", Width: 620}
	p := newPicker(service, dialog.Fit)
	dialog.Body, dialog.OnOK = p.content, p.serve
	dialog.Show(service.hub.Canvas())
	p.reset()
}
