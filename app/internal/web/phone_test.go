package web

import (
	"errors"
	"io"
	"iter"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// phone is a browser with no script. It keeps no connection open, and knows of no proxy.
var phone = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

// reply is a page, after any redirects.
type reply struct {
	v      *venue
	status int
	header http.Header
	url    *url.URL
	source string
	root   *html.Node
}

// ask takes headers as names and values in turn.
func (v *venue) ask(method, path, body string, headers ...string) *reply {
	request := sure(http.NewRequest(method, v.server.URL()+path, strings.NewReader(body)))
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("Origin", v.server.URL())
	}
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host = request.Header.Get("Host")
	return sure(v.fetch(phone, request))
}

func (v *venue) fetch(client *http.Client, request *http.Request) (*reply, error) {
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	source, err := io.ReadAll(response.Body)
	r := &reply{v: v, status: response.StatusCode, header: response.Header, url: response.Request.URL}
	r.source = string(source)
	return r, errors.Join(err, response.Body.Close())
}

func (v *venue) get(path string, headers ...string) *reply {
	return v.ask(http.MethodGet, path, "", headers...)
}

func (r *reply) page() *html.Node {
	if r.root == nil {
		r.root = sure(html.Parse(strings.NewReader(r.source)))
	}
	return r.root
}

func attribute(n *html.Node, name string) (string, bool) {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}

func attr(n *html.Node, name string) string {
	value, _ := attribute(n, name)
	return value
}

func elements(root *html.Node, tags ...string) iter.Seq[*html.Node] {
	return func(yield func(*html.Node) bool) {
		for n := range root.Descendants() {
			if n.Type == html.ElementNode && slices.Contains(tags, n.Data) && !yield(n) {
				return
			}
		}
	}
}

func textOf(root *html.Node) string {
	var words []string
	for n := range root.Descendants() {
		if n.Type == html.TextNode {
			words = append(words, strings.Fields(n.Data)...)
		}
	}
	return strings.Join(words, " ")
}

func (r *reply) text() string { return textOf(r.page()) }

// is holds a reply to a status, and to having some words.
func (r *reply) is(status int, words ...string) *reply {
	r.v.Helper()
	if r.status != status {
		r.v.Fatalf("%s gave %d, want %d: %s", r.url.Path, r.status, status, r.text())
	}
	for _, wanted := range words {
		if !strings.Contains(r.text(), wanted) {
			r.v.Fatalf("%s does not say %q: %s", r.url.Path, wanted, r.text())
		}
	}
	return r
}

// lacks looks in the markup and the headers too.
func (r *reply) lacks(secrets ...string) *reply {
	r.v.Helper()
	var all strings.Builder
	r.v.ok(r.header.Write(&all))
	all.WriteString(r.source + r.text())
	for _, secret := range secrets {
		if strings.Contains(strings.ToLower(all.String()), strings.ToLower(secret)) {
			r.v.Fatalf("%s has %q: %s", r.url.Path, secret, r.text())
		}
	}
	return r
}

func (r *reply) resolve(link string) string { return sure(r.url.Parse(link)).RequestURI() }

// follow opens the first link that has some words.
func (r *reply) follow(words string) *reply {
	r.v.Helper()
	for link := range elements(r.page(), "a") {
		if strings.Contains(textOf(link), words) {
			return r.v.get(r.resolve(attr(link, "href")))
		}
	}
	r.v.Fatalf("%s has no link %q: %s", r.url.Path, words, r.text())
	return nil
}

// webForm is a form as a browser holds it.
type webForm struct {
	v              *venue
	method, action string
	values         url.Values
	// boxes has the controls that a person can change, each with its options if it has any.
	boxes map[string][]string
}

// form finds the first form that has an id, given as "#id", or some words.
func (r *reply) form(which string) *webForm {
	r.v.Helper()
	for n := range elements(r.page(), "form") {
		if "#"+attr(n, "id") != which && !strings.Contains(textOf(n), which) {
			continue
		}
		f := &webForm{r.v, attr(n, "method"), r.resolve(attr(n, "action")), url.Values{}, map[string][]string{}}
		for control := range elements(n, "input", "textarea", "select") {
			f.read(control)
		}
		return f
	}
	r.v.Fatalf("%s has no form %q: %s", r.url.Path, which, r.text())
	return nil
}

func (f *webForm) read(control *html.Node) {
	name, value, kind := attr(control, "name"), attr(control, "value"), attr(control, "type")
	_, checked := attribute(control, "checked")
	switch kind {
	case "hidden":
	case "checkbox":
		f.boxes[name] = []string{"", value}
	case "radio":
		f.boxes[name] = append(f.boxes[name], value)
	default:
		f.boxes[name] = nil
	}
	for option := range elements(control, "option") {
		if _, selected := attribute(option, "selected"); selected || f.boxes[name] == nil {
			value = attr(option, "value")
		}
		f.boxes[name] = append(f.boxes[name], attr(option, "value"))
	}
	if checked || kind != "checkbox" && kind != "radio" {
		f.values.Add(name, value)
	}
}

func (f *webForm) takes(name, value string) bool {
	options, has := f.boxes[name]
	return has && (options == nil || slices.Contains(options, value))
}

// set does only what a person could.
func (f *webForm) set(name, value string) *webForm {
	f.v.Helper()
	if !f.takes(name, value) {
		f.v.Fatalf("no control lets %s be %q: %v", name, value, f.boxes)
	}
	f.values.Set(name, value)
	return f
}

func (f *webForm) send(headers ...string) *reply {
	if f.method != "post" {
		path, _, _ := strings.Cut(f.action, "?")
		return f.v.get(path + "?" + f.values.Encode())
	}
	return f.v.ask(http.MethodPost, f.action, f.values.Encode(), headers...)
}

// check presses the button that shows the sum.
func (f *webForm) check() *reply {
	pressed := *f
	pressed.values = maps.Clone(f.values)
	return pressed.with("preview=1").send()
}
