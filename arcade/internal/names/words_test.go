package names_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/names"
	"example.com/keycade/arcade/internal/text"
)

func verdict(name string, denied ...string) text.ID {
	refusal, _ := errors.AsType[text.Message](names.Vet(names.Of(name), denied))
	return refusal.ID
}

func TestNamesThatWorkAsChatAreRefusedAndRealOnesPass(t *testing.T) {
	for want, all := range map[text.ID]string{
		"names.bad_name-word": `fuck,FUCK YOU,motherfucker,xXfuckXx,f.u.c.k,f u c k,fu ck,fuuuck,Fück,ｆｕｃｋ,fuсk,sh1t,sHiT,shit99,Bullshit,shithead,a55,
			BigDick,dickhead,butthole,Dumbass,asshole,b1tch,bitches,cunt,n1gger,nigga,faggot,Nazi,PornKing,penis,Mr Cock,whore,Hitler,
			kælling,Fisse,fitta,Din hora,хуй,xyй,Пиздец,сука,Cyka Blyat,долбоёб,ПИДОР228`,
		"names.bad_name-address": `example.com,www.example,http://x,bit.ly/abc,t.me/ada,ada@example.org,ada@gmail,spil.dk,сайт.рф,cheap dot com,cheap(.)com,ｘ．ｃｏｍ,192.0.2.1,
			@evil_tg,@evil,dm @evil,tg@evil_tg,discord gg evil,Discord-GG-evil,discordgg evil,t me evil,bit ly abc,twitch_tv_ada,cheap com`,
		"names.bad_name-phone":      `555-867-5309,+45 12 34 56 78,call 5551234,8(916)1234567,٠١٢٣٤٥٦٧,555x123x4567,12o34o56o78,555 x 123 x 4567`,
		"names.name_reserved-staff": `admin,ADMIN,Admin42,the_admin,SuperAdmin,adminbob,4dm1n,аdmin,a d m i n,Moderator,Keycade,KeycadeTeam,Key Cade,Staff,Support,Админ,Модератор,Administratör`,
		"": `Cassandra,Hancock,Sussex,Essex,Scunthorpe,Penistone,Dick,Dickens,Dick Van Dyke,Babcock,Cockburn,Cummings,Titus,Ana L,Ana1,Ana7,Analise,Phoebe,
			Yamashita,Akshita,Josh17,Siriporn,Nazim,Niger,Rappe,Pom,Butt,Joe Root,Padmini,Badminton,Jerker,Assar,Lasse,Kukka,Höra,Fagerberg,Slutsky,
			Глеб,Херсон,Сукачёв,Мандельштам,Хачатурян,J.Smith,St.John,Dr.No,Anna.Li,john.doe,Ada1815,Ola 240199,R2-D2,@lex,
			M@rcus,Ada GG,Discordia,Pat Mei,Kit Ly,Let me win,Tom Comer,Net Ada,1337h4x0r99,Kim522455,Bo 2455,Ada 15x15`,
	} {
		for name := range strings.SplitSeq(all, ",") {
			if got := verdict(name); got != want {
				t.Errorf("%q gives %q, want %q", strings.TrimSpace(name), got, want)
			}
		}
	}
}

func TestADeniedWordIsFoundHoweverItIsWritten(t *testing.T) {
	denied := []string{"Zorp", "ann", "big cola", "1488", "卐", "💩", "Ёжик"}
	for name, refused := range map[string]bool{
		"zorp": true, "xZORPx": true, "Z0rp": true, "z.o.r.p": true, "Zоrp": true, "Ann B": true, "Big-Cola": true, "Al1488": true, "卐": true, "a💩": true, "ежики": true,
		"Anna": false, "Joanne": false, "Zoran": false, "Cola": false, "Al148": false,
	} {
		if got := verdict(name, denied...) != ""; got != refused {
			t.Errorf("%q: refused is %t", name, got)
		}
	}
}
