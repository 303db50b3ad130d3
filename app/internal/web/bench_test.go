package web

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"muster/app/internal/desk"
	"muster/internal/form"
	"muster/internal/games"
	"muster/scoring"
)

// The rush at the end of a round.
const (
	rushPhones, rushSenders = 1000, 100
	rushLasts, pollEvery    = 15 * time.Second, 5 * time.Second
	// deskEvery is quicker than anyone types. Each slip changes the standings, and is followed by a backup.
	deskEvery = time.Second
)

// rush keeps the time of every reply.
type rush struct {
	*venue
	mu       sync.Mutex
	replies  []time.Duration
	failures int
}

// BenchmarkRush has a phone for every player, each on its own connection, in round 5.
func BenchmarkRush(b *testing.B) {
	var replies, quiet, busy []time.Duration
	for b.Loop() {
		r := &rush{venue: simulated(b, desk.Setup{}, rushPhones, 4)}
		r.ok(r.FinishBackups())
		e, cards := r.now().Event, map[scoring.PlayerID]string{}
		tables := e.Rounds[4].Tables
		quiet = append(quiet, r.typeSlips(tables[rushSenders:], rushLasts)...)

		over, stop := context.WithTimeout(b.Context(), rushLasts)
		var phones sync.WaitGroup
		for i, card := range r.now().Cards() {
			cards[card.Player] = card.Link("")
			phones.Go(func() { r.poll(over, card.Link(""), pollEvery*time.Duration(i)/rushPhones) })
		}
		for i, table := range tables[:rushSenders] {
			phones.Go(func() {
				time.Sleep(pollEvery + pollEvery*time.Duration(i)/rushSenders)
				r.send(e, table, cards[table.Players[0]])
			})
		}
		busy = append(busy, r.typeSlips(tables[2*rushSenders:], rushLasts)...)
		phones.Wait()
		stop()
		r.equal([]int{r.failures, len(r.now().SlipClaims())}, []int{0, rushSenders})
		replies = append(replies, r.replies...)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(replies))/float64(b.N), "replies")
	b.ReportMetric(percentile(replies, 50), "reply-p50-ms")
	b.ReportMetric(percentile(replies, 99), "reply-p99-ms")
	b.ReportMetric(percentile(quiet, 50), "desk-quiet-ms")
	b.ReportMetric(percentile(busy, 50), "desk-busy-ms")
}

func percentile(times []time.Duration, percent int) float64 {
	slices.Sort(times)
	return times[len(times)*percent/100].Seconds() * 1000
}

func invented(e *scoring.Event, table scoring.Table) scoring.Slip {
	return e.Game.Invent(e, e.Rules(5), table.Players, rand.New(rand.NewPCG(uint64(table.Number), 1)))
}

func (r *rush) typeSlips(tables []scoring.Table, lasts time.Duration) (times []time.Duration) {
	for _, table := range tables[:lasts/deskEvery] {
		slip, start := invented(r.now().Event, table), time.Now()
		r.do(desk.Record([]scoring.Submission{{Round: 5, Table: table.Number, Slip: slip}}, ""))
		r.now()
		times = append(times, time.Since(start))
		time.Sleep(deskEvery - time.Since(start))
	}
	return times
}

// timed counts a POST and the page that it leads to as one reply.
func (r *rush) timed(client *http.Client, method, path, body, tag string) *reply {
	request := sure(http.NewRequest(method, r.server.URL()+path, strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("If-None-Match", tag)
	start := time.Now()
	page, err := r.fetch(client, request)
	took := time.Since(start)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.replies = append(r.replies, took)
	if err != nil || page.status >= http.StatusBadRequest {
		r.failures++
		return nil
	}
	return page
}

func (r *rush) poll(over context.Context, path string, pause time.Duration) {
	client, tag := &http.Client{Transport: &http.Transport{}}, ""
	defer client.CloseIdleConnections()
	for ; ; pause = pollEvery {
		select {
		case <-over.Done():
			return
		case <-time.After(pause):
		}
		if page := r.timed(client, http.MethodGet, path, "", tag); page != nil {
			tag = page.header.Get("ETag")
		}
	}
}

// send opens a slip, asks for its sum three times, and sends it.
func (r *rush) send(e *scoring.Event, table scoring.Table, card string) {
	client, path := &http.Client{Transport: &http.Transport{}}, fmt.Sprint(card, "/r/5/t/", table.Number)
	defer client.CloseIdleConnections()
	page := r.timed(client, http.MethodGet, path, "", "")
	if page == nil {
		return
	}
	typed := page.form("#slip").values
	for key, value := range sure(games.Form(form.TableOf(e, 5, table, form.OnPhone)).Load(new(invented(e, table)))) {
		typed.Set(string(key), value)
	}
	for _, button := range []string{"&preview=1", "&preview=1", "&preview=1", ""} {
		time.Sleep(time.Second)
		r.timed(client, http.MethodPost, path, typed.Encode()+button, "")
	}
}
