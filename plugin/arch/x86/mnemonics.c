/* The x86 instructions that use only what their operands name.

   A word that is not here may be a macro from some other file, or an
   instruction of a later processor, so it is not understood.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/x86/syntax.h"

/* In AT&T syntax these take a suffix for their size.  */
static const char integer[]
    = "mov mov{abs,be,nti,dir*} mov{s,z}{b,w,l,x,xd} lea xchg bswap nop "
      "add adc adcx adox sub sbb inc dec neg not and or xor cmp test "
      "{,i}mul {,i}div mulx sa{l,r,lx,rx} sh{l,r}{,d,x} r{o,c}{l,r} rorx "
      "bt{,c,r,s} bs{f,r} {lz,tz,pop}cnt andn bextr bls{i,r,msk} bzhi "
      "pdep pext crc32 xadd cmpxchg{,8b,16b} "
      "{cmov,set}{,n}{a,ae,b,be,c,e,g,ge,l,le,o,p,s,z} {cmov,set}p{e,o} "
      "{mov,cmp,lod,sto,sca,in,out}s{,d} xlat in out "
      "rd{rand,seed,pid} {rd,wr}{fs,gs}base {l,s}{gdt,idt,ldt,msw} "
      "{l,s}tr lar lsl ver{r,w} ptwrite {rd,inc}ssp{,d} wr{,u}ss{,d}";

static const char system[]
    = "c{bw,wde,dqe,wd,dq,qo,btw,wtl,ltq,wtd,ltd,qto} {l,s}ahf cmc "
      "{cl,st}{c,d,i,ac,gi,ui} aa{a,d,m,s} da{a,s} pause {l,m,s}fence "
      "serialize cpuid rd{tsc,tscp,pmc,pru,pkru} wrpkru {rd,wr}msr wrmsrns "
      "x{get,set}bv x{end,test,abort,susldtrk,resldtrk} endbr{32,64} "
      "prefetch{,w,wt1,nta,t0,t1,t2,it0,it1} cl{flush,flushopt,wb,zero} "
      "cldemote {,u}{monitor,mwait}{,x} tpause {,f}x{save,rstor}{,q,64} "
      "x{savec,saves,saveopt,rstors}{,64} swapgs clts invd wb{,no}invd "
      "inv{lpg,lpga,lpgb,pcid,ept,vpid} tlbsync vm{,m}call enqcmd{,s} "
      "vm{clear,ptrld,ptrst,read,write,xon,xoff,func} {,f}emms {,f}wait "
      "x{store*,crypt*,sha1,sha256} {ld,st}tilecfg tile{load*,store*} "
      "tile{zero,release} tdpb{f16ps,ssd,sud,usd,uud} pconfig encl{s,v}";

static const char floating[]
    = "f{,i}{ld,st,stp,sttp,add,sub,subr,mul,div,divr,com,comp}{,s,l,t,q,ll} "
      "f{add,sub,subr,mul,div,divr}p f{,u}com{i,ip,pi,pp} fucom{,p} "
      "fcmov{,n}{b,be,e,u} fld{1,z,pi,l2e,l2t,lg2,ln2,cw,env} "
      "f{,n}{stcw,stsw,stenv,save,init,clex} frstor fb{ld,stp} "
      "f{abs,chs,sqrt,sin,cos,sincos,ptan,patan,prem,prem1,rndint,scale} "
      "f{2xm1,yl2x,yl2xp1,xtract,xam,xch,tst,nop,free,freep,incstp,decstp}";

/* AVX puts a "v" before these.  */
static const char vector[]
    = "{add,sub,mul,div,min,max,sqrt,rcp*,rsqrt*,round}{p,s}{s,d,h} "
      "{and,andn,or,xor,hadd,hsub,addsub,dp,shuf,unpckh,unpckl}p{s,d} "
      "blend{,v,m}p{s,d} cmp*{p,s}{s,d,h} {,u}comis{s,d,h} cvt*2* "
      "mov{d,q,w,ss,sd,sh,dq2q,q2dq,ddup,shdup,sldup,dqa*,dqu*,ntq,ntdq*} "
      "mov{a,u,h,l,hl,lh,nt,msk}p{s,d} movnts{s,d} lddqu maskmov{q,dqu,ps,pd} "
      "{extract,insert}ps extrq insertq {ld,st}mxcsr mpsadbw "
      "p{add,sub}{,s,us}{b,w,d,q} p{and,andn,or,xor}{,d,q} "
      "p{min,max}{s,u}{b,w,d,q} p{abs,sign,avg,insr,extr}{b,w,d,q} "
      "ps{ll,rl,ra}{,v}{w,d,q,dq} pcmp*{b,w,d,q,i,m} pack{s,u}s{wb,dw} "
      "pmul{l,h,hu,hrs,d,ud}{w,d,q} pmadd{wd,ubsw,52*} ph{add,sub}{w,d,sw} "
      "punpck{l,h}{bw,wd,dq,qdq} pshuf{b,w,d,lw,hw} pblend{w,d,vb,m*} "
      "pmov{sx*,zx*,mskb} palignr psadbw ptest phminposuw pclmul*dq "
      "aes{enc,dec}{,last} aes{imc,keygenassist} gf2p8* sha{1,256,512}rnds* "
      "sha{1,256,512}msg* sha1nexte sm3{msg*,rnds2} sm4{key4,rnds4}";

static const char avx_only[]
    = "vzero{upper,all} vf{,n}m{add,sub}*{p,s}{s,d,h} v{,p}broadcast* "
      "v{extract,insert,shuf}{f,i}{128,32x*,64x*} vperm{b,w,d,q,ps,pd} "
      "vperm{il,i2,t2,2}* v{,p}{gather,scatter}{d,q}* vtestp{s,d} "
      "v{,p}{compress,expand}{b,w,d,q,ps,pd} valign{d,q} vdbpsadbw "
      "vp{ternlog,conflict,lzcnt,maskmov,rol,ror,rolv,rorv}{d,q} vpdp* "
      "vp{opcnt,testm,testnm,rot}{b,w,d,q} vpsh{l,r}d* vpmov* "
      "vp{multishiftqb,shufbitqmb,cmov,perm} vdpbf16ps "
      "v{getexp,getmant,scalef,range,reduce,rndscale,fixupimm}{p,s}{s,d,h} "
      "vfpclass* k{mov,and,andn,or,xor,xnor,not,add,test,ortest}{b,w,d,q} "
      "kshift{l,r}{b,w,d,q} kunpck{bw,wd,dq}";

bool
x86_plain_mnemonic_p (struct span word)
{
  struct span stem = { word.start, word.length - 1 };
  struct span suffix = { word.start + stem.length, 1 };
  struct span after_v = { word.start + 1, stem.length };
  return word_in_p (word, integer)
         || (word_in_p (suffix, "b w l q") && word_in_p (stem, integer))
         || word_in_p (ascii_lower (*word.start) == 'v' ? after_v : word,
                       vector)
         || word_in_p (word, system) || word_in_p (word, floating)
         || word_in_p (word, avx_only);
}
