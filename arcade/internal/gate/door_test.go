package gate

import (
	"net/netip"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/addresses"
)

func crowdAddress(i int) netip.Addr {
	return netip.AddrFrom4([4]byte{127, 1, byte(i / 250), byte(i % 250)})
}

func TestDefaultsLetInACrowdAndAScript(t *testing.T) {
	now, crowd, script := time.Now(), newDoor(Defaults(), 2), newDoor(Defaults(), 2)
	for i := range 5000 {
		if no, ok := crowd.enter(crowdAddress(i), now); !ok {
			t.Fatalf("player %d: %s", i, no.reason)
		}
	}
	for i := range 500 {
		if no, ok := script.enter(crowdAddress(0), now); !ok {
			t.Fatalf("command %d: %s", i, no.reason)
		}
		script.leave(crowdAddress(0))
	}
}

func TestOneAddressCannotUseUpTheSharedRate(t *testing.T) {
	now, d := time.Now(), newDoor(Defaults(), 2)
	for range 100_000 {
		if _, ok := d.enter(crowdAddress(0), now); ok {
			d.leave(crowdAddress(0))
		}
	}
	for i := 1; i <= 4500; i++ {
		if no, ok := d.enter(crowdAddress(i), now); !ok {
			t.Fatalf("player %d: %s", i, no.reason)
		}
	}
}

func TestAddressesThatLeftAreForgotten(t *testing.T) {
	now, d := time.Now(), newDoor(Defaults(), 2)
	d.enter(crowdAddress(0), now)
	for i := 1; i < 100; i++ {
		d.enter(crowdAddress(i), now)
		d.leave(crowdAddress(i))
	}
	if d.enter(crowdAddress(0), now.Add(time.Minute)); len(d.sources) != 1 || d.sources[addresses.Network(crowdAddress(0))].open != 2 {
		t.Errorf("%d addresses are remembered", len(d.sources))
	}
}
