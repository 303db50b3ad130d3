package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/app/internal/web"
	"muster/internal/say"
	"muster/internal/wholefile"
)

func (r *run) serve() *cobra.Command {
	var options web.Options
	cmd := command("serve EVENT", "Serve the event to players' phones, until interrupted", func(args []string) error {
		interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return r.open(args[0], func(d *desk.Desk) error {
			server, err := listen(d, options)
			if err != nil {
				return err
			}
			if err = r.announce(server.URL()); err == nil {
				r.watch(interrupted, server)
			}
			// A second interrupt need not wait for the closing.
			stop()
			return errors.Join(err, server.Close())
		})
	})
	cmd.Flags().StringVar(&options.Address, "listen", "",
		"this computer's `ADDRESS:PORT` on the hall's network; port 0 picks one (default: the last one used)")
	offer(cmd, "listen", addresses)
	cmd.Example = "  muster serve spring.muster --listen 192.168.1.5:8080"
	return cmd
}

// watch warns of each new trouble in the serving, until the context ends.
func (r *run) watch(ctx context.Context, server *web.Server) {
	tick := time.NewTicker(2 * time.Second)
	defer tick.Stop()
	var told web.Status
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
		now := server.Status()
		if now.Lost && !told.Lost {
			r.warn("This computer no longer has the address " + server.Address() + ", so no phone can connect.")
		}
		if now.Trouble != nil && told.Trouble == nil {
			r.warn("A phone met a fault on this computer. " + now.Trouble.Error())
		}
		told = now
	}
}

// addresses lists where this computer could listen. It is only advice, so a failure leaves it empty.
func addresses() (all []string) {
	networks, _ := web.Networks()
	for _, n := range networks {
		all = append(all, net.JoinHostPort(n.IP, strconv.Itoa(web.DefaultPort)))
	}
	return all
}

func listen(d *desk.Desk, options web.Options) (*web.Server, error) {
	s, err := d.Snapshot()
	if err != nil {
		return nil, err
	}
	if options.Address == "" {
		options.Address = s.Phones.Address
	}
	if options.Address == "" {
		return nil, misusef("This event has not been served before, so it needs --listen. This computer has %s.",
			say.List(addresses()))
	}
	return web.Listen(d, options)
}

// announce prints the address at once, since a script waits for it.
func (r *run) announce(url string) error {
	err := r.answer(struct {
		URL string `json:"url"`
	}{url}, func() { r.say("Phones find the event at %s\nPress Ctrl+C to stop.", url) })
	if failed := r.out.Flush(); failed != nil {
		return fmt.Errorf("The address could not be printed: %w.", wholefile.Cause(failed))
	}
	return err
}

func (r *run) cards() *cobra.Command {
	type line struct {
		Name string `json:"name"`
		Code string `json:"code"`
	}
	var (
		name string
		cmd  *cobra.Command
	)
	cmd = command("cards EVENT", "List the players' codes for their phones", func(args []string) error {
		return r.open(args[0], func(d *desk.Desk) error {
			cards, err := cardsOf(d, given(cmd, "replace", &name))
			if err != nil {
				return err
			}
			lines, rows := []line{}, [][]string{}
			for _, card := range cards {
				lines, rows = append(lines, line{card.Name, card.Code}), append(rows, []string{card.Name, card.Code})
			}
			return r.answer(lines, func() {
				if len(rows) == 0 {
					r.say("There are no players yet, so there are no cards.")
					return
				}
				r.table([]string{"Name", "Code"}, rows)
			})
		})
	})
	cmd.Flags().StringVar(&name, "replace", "", "first give the player `NAME` a new code, and stop the old one")
	return cmd
}

// cardsOf lists everyone's card, after replacing that of a player if one is named.
func cardsOf(d *desk.Desk, replace *string) ([]desk.Holder, error) {
	if replace == nil {
		return d.Cards()
	}
	s, err := d.Snapshot()
	if err != nil {
		return nil, err
	}
	ids, err := desk.Finder(s.Event)(*replace)
	if err != nil {
		return nil, err
	}
	if err := d.ReplaceCard(ids[0]); err != nil {
		return nil, err
	}
	return d.Cards()
}

func (r *run) claims() *cobra.Command {
	var accept bool
	cmd := command("claims EVENT", "List the slips from phones that wait for the desk", func(args []string) error {
		return r.open(args[0], func(d *desk.Desk) error {
			if accept {
				return r.acceptClaims(d)
			}
			return r.listClaims(d)
		})
	})
	cmd.Flags().BoolVar(&accept, "accept", false, "record all the agreed ones, as one action")
	return cmd
}

func (r *run) acceptClaims(d *desk.Desk) error {
	words, err := d.AcceptAgreed()
	if err != nil {
		return err
	}
	s, err := d.Snapshot()
	if err != nil {
		return err
	}
	for _, c := range s.SlipClaims() {
		if c.State() == desk.Agreed && c.Singly() {
			r.warn(fmt.Sprintf("Round %d, table %d is agreed, but needs a look. Open it in the window, or enter its slip.",
				c.Round, c.Table))
		}
	}
	if words == "" && !r.json {
		r.say("Nothing from phones is ready to accept.")
		return nil
	}
	return r.done(words)
}

func (r *run) listClaims(d *desk.Desk) error {
	type line struct {
		Round   int             `json:"round"`
		Table   int             `json:"table"`
		State   desk.ClaimState `json:"state"`
		Players []string        `json:"players"`
		Singly  bool            `json:"singly"`
	}
	s, err := d.Snapshot()
	if err != nil {
		return err
	}
	lines, rows := []line{}, [][]string{}
	for _, c := range s.SlipClaims() {
		names := s.Names(c.Players)
		note := c.Standing(names)
		if c.State() == desk.Agreed && c.Singly() {
			note += ", but needs a look"
		}
		lines = append(lines, line{c.Round, c.Table, c.State(), names, c.Singly()})
		rows = append(rows, []string{strconv.Itoa(c.Round), strconv.Itoa(c.Table), say.List(names), note})
	}
	return r.answer(lines, func() {
		if len(rows) == 0 {
			r.say("No slip from a phone is waiting.")
		} else {
			r.table([]string{">Round", ">Table", "Players", "State"}, rows)
		}
		for _, c := range s.MatchClaims() {
			r.say("The match-ups of %s: %s.", c.Title(), s.MatchStanding(c))
		}
		if ready := s.Acceptable(); ready != "" {
			r.say("\nWith --accept, this records %s.", ready)
		}
	})
}
