package web

import (
	"cmp"
	"fmt"
	"net"
	"slices"
	"strings"
)

// Network is one of this computer's addresses, with its adapter's name.
type Network struct{ Name, IP string }

// thisComputer reaches no phone. It is for trying the pages in a browser.
var thisComputer = Network{Name: "This computer only", IP: "127.0.0.1"}

// Networks lists the private IPv4 addresses that phones might reach, the likeliest first.
func Networks() ([]Network, error) {
	adapters, err := net.Interfaces()
	if err != nil {
		return nil, fmt.Errorf("This computer's networks could not be listed: %w.", err)
	}
	var all []Network
	for _, adapter := range adapters {
		if adapter.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, err := adapter.Addrs()
		if err != nil {
			return nil, fmt.Errorf("The addresses of %s could not be listed: %w.", adapter.Name, err)
		}
		all = append(all, private(adapter.Name, addresses)...)
	}
	return ranked(all), nil
}

func private(adapter string, addresses []net.Addr) (networks []Network) {
	for _, address := range addresses {
		if subnet, ok := address.(*net.IPNet); ok && subnet.IP.To4() != nil && subnet.IP.IsPrivate() {
			networks = append(networks, Network{adapter, subnet.IP.String()})
		}
	}
	return networks
}

// virtual has the starts of the names of adapters that lead to containers, virtual machines and tunnels.
var virtual = []string{
	"docker", "br-", "veth", "virbr", "lxc", "lxd", "vmnet", "vmware", "vbox", "virtualbox",
	"tun", "utun", "tap", "wg", "zt",
}

func ranked(networks []Network) []Network {
	doubt := func(n Network) int {
		name := strings.ToLower(n.Name)
		switch {
		case slices.ContainsFunc(virtual, func(start string) bool { return strings.HasPrefix(name, start) }):
			return 2
		case strings.HasPrefix(n.IP, "192.168."):
			return 0
		}
		return 1
	}
	slices.SortStableFunc(networks, func(a, b Network) int { return cmp.Compare(doubt(a), doubt(b)) })
	return append(networks, thisComputer)
}
