//! Solves Maxit Single-Player (CodeAbbey 118) and Checkers (USACO December 2008) exactly.
//!
//! Maxit is a min-cost flow between rows and columns, and checkers is an Euler trail. To read how
//! they work, see bin/submissions/maxit.rs and bin/submissions/checkers.rs.
//!
//! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.
//! Builds with `rustc -O`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT

use std::process::ExitCode;fn main()->ExitCode{match lb::br(){Ok(())=>ExitCode::SUCCESS,Err(message)=>{lb::fv(&format!("error: {message}"));ExitCode::FAILURE}
}}mod u{use std::ops::RangeInclusive;use crate::g::{self,EF};use crate::dv::{EG,CR};use crate::gw::BN;use crate::dl;use crate::am::b::GJ;use crate::e::{
DS,AA,bz};const NU:RangeInclusive<usize> =1..=GJ;const NQ:RangeInclusive<usize> =4..=5000;pub enum DP{Maxit(BN<i32>),Checkers(BN<u8>)}const ANSWER_HINT:&str="this looks like an answer, not a board";
pub fn read(l:&mut DS)->Result<DP,String>{let mut k=l.read()?.ok_or("the input is empty")?;while qq(&k){let iz=k.e.eq_ignore_ascii_case(b"impossible");
k=l.read()?.ok_or(if iz{ANSWER_HINT}else{"the input holds no board"})?;}let ep=l.read()?;let iz=qi(&k,ep.as_ref());match FC::find(k,ep,l).and_then(ru){
Err(error)if iz=>Err(format!("{error}; {ANSWER_HINT}")),u=>u}}fn ru(cx:FC)->Result<DP,String>{let missing=|what:&str|Err(format!("the board has no {what}"));
if mb(&cx.a.e){let mut fo=false;let ek=cx.read(NU,|a,ae|{g::rs(a,ae,&mut fo)})?;if!fo{return missing("start cell (0)");}return Ok(DP::Maxit(ek));
}match cx.read(NQ,g::rw)?{u if!u.g.contains(&EG)=>missing("king (K)"),u if!u.g.contains(&CR)=>missing("opponent (o)"),u=>Ok(DP::Checkers(u))}
}fn qq(a:&AA)->bool{let qo=|&&h:&&u8|{h>=0x7f||(h.is_ascii_alphabetic()&&g::bs(h).is_none())};let mu=hp(&a.e).filter(qo).count();let sk=b"+-:@0123456789".contains(&a.e[a.skip(0)]);
let qe=!sk||2*mu>hp(&a.e).count();mu>0&&qe&&!a.e.contains(&0)}fn hp(e:&[u8])->impl Iterator<Item=&u8>{e.iter().filter(|&&h|!bz(h))}fn eb(e:&[u8])->impl Iterator<Item=Option<u64>>+'_{
let ed=e.split(|&h|bz(h)).filter(|word|!word.is_empty());ed.map(|word|{let EF{s,x}=g::dg(word);(x==word.len()).then_some(s)})}fn ld(a:&AA)->u64{
let e=&a.e[a.skip(0)..];let cp=&e[g::dg(e).x..];(if mb(cp){eb(cp).count()}else{hp(cp).count()})as u64}fn qi(k:&AA,ep:Option<&AA>)->bool{let is_square=|a:&AA|{
eb(&a.e).map(|number|number>Some(0)).eq([true;2])};if let Some(ep)=ep{return is_square(k)&&is_square(ep);}let fp=eb(&k.e).try_fold(1,|fp,ap|Some(ap?.max(fp)));
matches!(fp,Some(fp)if eb(&k.e).count()as u64>=2*fp)}fn rj(py:&AA,row:&AA)->bool{match eb(&row.e).next(){Some(Some(k@0..=1))=>{eb(&py.e).eq((k..k+ld(row)).map(Some))}
_=>false}}fn mb(row:&[u8])->bool{const OC:usize=64;let sw=hp(row).take(OC);let sx=sw.map(|&h|match h{b'0'..=b'9'|b':'|b'@'=>2,_=>-i32::from(g::bs(h).is_some())}
);sx.sum::<i32>()>=0}struct FC<'a>{size:Option<usize>,jt:String,a:AA,next:Option<AA>,cp:&'a mut DS}impl<'a>FC<'a>{fn find(mut a:AA,mut next:Option<AA>,cp:&'a mut DS,)->Result<FC<'a>,String>{
let k=a.skip(0);let EF{s,x}=g::dg(&a.e[k..]);let end=k+x;let jt=a.error(k,"");let mut size=Some(s.min(u32::MAX.into())as usize);let qu=|next:&AA|{
let g=ld(&a);s.checked_mul(s)==Some(g)&&eb(&next.e).count()as u64!=g+1};if end==a.e.len(){a=next.ok_or_else(||a.error(end,"the input ends after the size"))?;
next=cp.read()?;}else if x>0&&bz(a.e[end])&&next.iter().all(qu){a.e[..end].fill(b' ');}else{size=None;}if next.iter().any(|next|rj(&a,next)){
return Err(a.error(a.skip(0),g::KI));}Ok(FC{size,jt,a,next,cp})}fn read<Cell>(mut self,er:RangeInclusive<usize>,mut read_row:impl FnMut(&AA,&mut Vec<Cell>)->Result<(),String>,)->Result<BN<Cell>,String>{
let mut g:Vec<Cell> =Vec::new();if let Some(size)=self.size{self.ky(size,&er)?;g.reserve(size*size);}let mut cd:Option<dl::HX> =None;dl::kv(&self.a,&mut cd)?;
read_row(&self.a,&mut g)?;let size=self.size.unwrap_or(g.len());self.ky(size,&er)?;let qr=g.len()==size*size||(g.len()>size&&self.next.is_none());
let width=if qr{size*size}else{size};self.kz(width,g.len())?;while g.len()<size*size{let kt=g.len();self.a=match self.next{Some(next)=>next,None=>{
let cause=format!("the board ends after row {} of {size}",kt/size);return Err(self.a.error(self.a.e.len(),&cause));}};dl::kv(&self.a,&mut cd)?;
read_row(&self.a,&mut g)?;self.next=self.cp.read()?;self.kz(width,g.len()-kt)?;}match self.next{Some(ll)=>{let cause="data after the board; its answer or output goes in a file of its own";
Err(ll.error(ll.skip(0),cause))}None=>Ok(BN{size,g})}}fn ky(&self,size:usize,er:&RangeInclusive<usize>)->Result<(),String>{if er.contains(&size){
return Ok(());}let(place,least,most)=(&self.jt,er.start(),er.end());Err(format!("{place}the size of this board must be from {least} to {most}"))}
fn kz(&self,width:usize,found:usize)->Result<(),String>{if found==width{return Ok(());}let cause=format!("expected {width} cells on this line, found {found}");
Err(self.a.error(self.a.e.len(),&cause))}}}mod g{use crate::dv::{DQ,EG,DR,CR};use crate::gt::mn;use crate::am::b::MAX_VALUE;use crate::e::{AA,bz}
;pub const KI:&str="the rows are numbered: remove the row and column numbers";pub struct EF{pub s:u64,pub x:usize}pub fn dg(e:&[u8])->EF{let x=e.iter().take_while(|h|h.is_ascii_digit()).count();
let append=|s:u64,h:&u8|s.min(MAX_VALUE.into())*10+u64::from(h-b'0');let s=e[..x].iter().fold(0,append);EF{s,x}}pub fn rs(a:&AA,g:&mut Vec<i32>,fo:&mut bool,)->Result<(),String>{
let e=&a.e[..];let mut z=0;while z<e.len(){z=mn::rv(e,z,g);let k=a.skip(z);let(s,end)=on(a,k)?;if s==0&&*fo{return Err(a.error(k,"a second start cell: only one cell may be 0"));
}*fo|=s==0;g.push(s);z=end+1;}Ok(())}fn on(a:&AA,k:usize)->Result<(i32,usize),String>{let e=&a.e[..];let ko=k+usize::from(b"+-".contains(&e[k]));
let EF{s,x}=dg(&e[ko..]);let end=ko+x;if e[k..].starts_with(b"::")||e[k..].starts_with(b"@@"){let cause="solve takes full fields only; `check --complete` finishes positions";
Err(a.error(k,cause))}else if end<e.len()&&!bz(e[end]){Err(a.jx(end))}else if x==0{Err(a.jx(k))}else if s>MAX_VALUE.into(){Err(a.error(k,&format!("the value is past the limit of {MAX_VALUE}"),))}
else{Ok((s as i32*if e[k]==b'-'{-1}else{1},end))}}pub fn bs(h:u8)->Option<u8>{let mut jw=[DR,DQ,EG,CR].iter().copied();jw.find(|bs|bs.eq_ignore_ascii_case(&h))}
pub fn rw(a:&AA,g:&mut Vec<u8>)->Result<(),String>{let is_exact=|h:u8|(h==DR)|(h==DQ)|(h==EG)|(h==CR);if a.e.iter().fold(1,|all,&h|all&u8::from(is_exact(h)))==1{
g.extend_from_slice(&a.e);return Ok(());}for(z,&h)in a.e.iter().enumerate(){if!bz(h){match bs(h){Some(bs)=>g.push(bs),None if h.is_ascii_digit()&&z==a.skip(0)=>{
return Err(a.error(z,KI));}None=>return Err(a.jx(z))}}}Ok(())}}mod dv{use crate::gw::BN;pub const DR:u8=b'-';pub const DQ:u8=b'+';pub const EG:u8=b'K';
pub const CR:u8=b'o';const NT:[[i16;2];4]=[[-2,-2],[-2,2],[2,-2],[2,2]];#[derive(Clone,Copy,Debug,PartialEq,Eq,PartialOrd,Ord)]pub struct AW{
pub row:u16,pub column:u16}impl AW{pub fn at(row:usize,column:usize)->AW{AW{row:row as u16+1,column:column as u16+1}}fn oh(self,[ej,hk]:[i16;
2])->AW{AW{row:(self.row as i16+ej)as u16,column:(self.column as i16+hk)as u16}}fn jv(self,size:usize)->usize{usize::from(self.row/2)*(size/4+1)+usize::from(self.column/4)}
}pub fn sg(u:&BN<u8>)->Option<Vec<AW>>{let mut cx=u.g.chunks(u.size).enumerate();let(row,g)=cx.find(|(_,g)|g.contains(&CR))?;let column=g.iter().position(|&o|o==CR)?;
let he=ox(&u.g);let mut md:Vec<EH> =[row+column,row+column+2].iter().filter_map(|sum|EH::new(u,(row+1)%2,sum%4,he)).collect();md.sort_by_key(|qy|qy.dk);
md.into_iter().find_map(EH::sz)}fn ox(g:&[u8])->usize{let count=|os:&[u8]|->u8{os.iter().map(|&o|u8::from(o==CR)).sum()};g.chunks(128).map(count).map(usize::from).sum()}
struct EH{size:usize,dk:AW,iq:usize,ch:Vec<u8>}impl EH{fn new(u:&BN<u8>,rp:usize,sum:usize,he:usize)->Option<EH>{let size=u.size;let rk=vec![DR;
size];let ot=|row:usize|u.g.chunks(size).nth(row).unwrap_or(&rk);let opponent=|g:&[u8],column:usize|u8::from(g.get(column)==Some(&CR));let mut ch:Vec<u8> =vec![0;
(size/2+1)*(size/4+1)];let mut dk:Option<AW> =None;let(mut lj,mut mo)=(0,0);for row in(rp..size).step_by(2){let[ff,g,fg]=[row.wrapping_sub(1),row,row+1].map(ot);
let pk=(sum+4-row%4)%4;for column in(pk..size).step_by(4){let(mf,hk)=(column.wrapping_sub(1),column+1);let kq=[opponent(ff,mf),opponent(ff,hk),opponent(fg,mf),opponent(fg,hk),];
let bs=AW::at(row,column);ch[bs.jv(size)]=kq.iter().rfold(0,|bh,oq|2*bh+oq);let ik=usize::from(kq.iter().sum::<u8>());lj+=ik;if(ik==0)|(g[column]==DQ){
mo+=ik%2;}else if g[column]==EG&&dk.is_none(){dk=Some(bs);}else{return None;}}if mo>1{return None;}}(lj==2*he).then_some(EH{size,dk:dk?,iq:he,ch}
)}fn sz(mut self)->Option<Vec<AW>>{let mut chain:Vec<AW> =vec![self.dk;self.iq+1];let(mut cz,mut je)=(0,self.iq);let mut dz=self.dk;while cz<je{
let ch=&mut self.ch[dz.jv(self.size)];if*ch==0{chain[je]=dz;je-=1;cz=cz.checked_sub(1)?;dz=chain[cz];}else{let jd=ch.trailing_zeros()as usize;
*ch^=1<<jd;dz=dz.oh(NT[jd]);let tb=1<<(3-jd);self.ch[dz.jv(self.size)]^=tb;cz+=1;chain[cz]=dz;}}Some(chain)}}}mod lb{use std::env;use std::ffi::{
OsStr,OsString};use std::io::{self,Write};use std::time::{Duration,Instant};use crate::u::{self,DP};use crate::gt::{self,jk};use crate::gw::BN;
use crate::am::ng;use crate::{dv,lc,e};const NS:&str="\
Print the best answer to a Maxit field or a checkers board

Usage: solve [FILE] [--echo] [--time-limit SECONDS] [--verbose]

  [FILE]                The board [default: standard input]
  --echo                Print the board before the answer, for `check`
  --time-limit SECONDS  Stop proving a Maxit score after this long [default: 2]
  --verbose             Give the score, bound and proof status on standard error
  -h, --help            Print help
  -V, --version         Print version
";
const OB:&str="solve 0.1.0\n";const NR:Duration=Duration::from_secs(2);const NX:f64=1e9;struct GL{ci:Option<OsString>,bo:bool,dm:bool,hr:Duration}
impl GL{fn parse(mut kp:impl Iterator<Item=OsString>)->Result<GL,String>{let mut bp=GL{ci:None,bo:false,dm:false,hr:NR};while let Some(gm)=kp.next(){
let word=gm.to_string_lossy();let qg=word=="-"||!word.starts_with('-');match word.split_once('=').unwrap_or((&word,"")){("--echo","")=>bp.bo=true,("--verbose","")=>bp.dm=true,("--time-limit","")=>{
bp.hr=ga(&kp.next().unwrap_or_default())?;}("--time-limit",s)=>bp.hr=ga(s.as_ref())?,_ if qg&&bp.ci.is_none()=>bp.ci=Some(gm),_=>return Err(format!("unexpected argument {word:?}; see --help"))}
}Ok(bp)}}fn ga(word:&OsStr)->Result<Duration,String>{match word.to_string_lossy().parse::<f64>(){Ok(ga)if(0.0..=NX).contains(&ga)=>{Ok(Duration::from_secs_f64(ga))}
_=>Err(format!("--time-limit takes seconds, not {word:?}"))}}pub fn br()->Result<(),String>{for gm in env::args_os(){let ry=match gm.to_str(){
Some("--help"|"-h")=>NS,Some("--version"|"-V")=>OB,_=>continue};let _=io::stdout().write_all(ry.as_bytes());return Ok(());}let bp=GL::parse(env::args_os().skip(1))?;
let ij=Instant::now()+bp.hr;let ci=bp.ci.as_deref().filter(|&name|name!="-");let mut l=e::open(ci,bp.bo)?;let u=u::read(&mut l)?;let pd=io::stdout().write_all(&l.pz());
let ol=pd.and_then(|()|match u{DP::Maxit(ek)=>ok(ek,bp.dm,ij),DP::Checkers(u)=>oj(&u,bp.dm)});match ol{Err(error)if error.kind()!=io::ErrorKind::BrokenPipe=>{
Err(format!("cannot write: {error}"))}_=>Ok(())}}pub fn fv(message:&str){let _=writeln!(io::stderr(),"solve: {message}");}fn ok(ek:BN<i32>,dm:bool,ij:Instant)->io::Result<()>{
let b=gt::lw(ek.size,ek.g);let mut bi=gt::ku(&b,&||Instant::now()>=ij);if dm||bi.al>0{let mut score=0;for from in b.l(){score+=bi.i.jz(from).map(|to|b.ag(from,to)).sum::<i64>();
}let proof=if bi.al==0{"proved optimal"}else{"not proved within --time-limit"};fv(&format!("score {score}, bound {}, {proof}",score+bi.al));}
jk::i(ng::ra(&b,&mut bi),b.size)}fn oj(u:&BN<u8>,dm:bool)->io::Result<()>{if let Some(dv::AW{row,column})=lc::pl(u){fv(&format!("warning: the square at row {row}, column {column} is off its colour"));
}let nl=dv::sg(u);if dm{match&nl{Some(chain)=>fv(&format!("jumps: {}",chain.len()-1)),None=>fv("proved impossible")}}match nl{Some(chain)=>jk::chain(&chain,u.size),None=>writeln!(io::stdout(),"impossible")}
}}mod lc{use crate::dv::{DQ,DR,AW};use crate::gw::BN;pub fn pl(u:&BN<u8>)->Option<AW>{let(size,g)=(u.size,&u.g);let empty=g.iter().position(|&o|o==DR||o==DQ)?;
let qz=(empty/size+empty%size+usize::from(g[empty]==DQ))%2;let sl:Vec<bool> =(0..=size).map(|at|at%2==qz).collect();for(row,g)in g.chunks(size).enumerate(){
let ph=g.iter().zip(&sl[row%2..]);let mut lp=ph.map(|(&o,&qh)|(o==DR)!=qh);if lp.clone().fold(0,|any,is|any|u8::from(is))==1{let column=lp.position(|is|is)?;
return Some(AW::at(row,column));}}None}}mod gt{pub use self::pe::ku;pub use self::sn::lw;mod op{use super::li::CE;use super::c::AI;use super::mm::BV;
use super::cb::DE;use super::{il,fy};use crate::am::b::{J,D};use crate::am::i::AJ;const NW:usize=99;#[derive(Clone)]pub struct AV<'a>{pub c:AI<'a>,pub y:BV<'a>}
#[derive(PartialEq)]enum DD{Balanced,ScanBudgetSpent,NoPath}impl<'a>AV<'a>{pub fn ei(b:&'a J,end:D,ar:&mut CE)->AV<'a>{let mut n=AV::start(b,end,fy::iw(b));
let mut ip=n.c.f.clone();let mut fr=i32::MAX;let mut jr=0;let mut ms=0;while n.mz(ar,None)==DD::ScanBudgetSpent{ar.ne(&mut n.c,&n.y);let di:i32=n.c.af.iter().map(|af|af.abs()).sum();
let pv=jr>0&&ms<3;let tf=b.l().len()/if pv{8}else{2};if jr<NW&&di as usize>tf{if di>fr{ip.clone_from(&n.c.f);ms+=1;}let hy=fy::pi(b,&ip,&n.c.f);
ip=n.c.f;n=AV::start(b,end,hy);jr+=1;}else{n.mw();}fr=di;}n}pub fn fz(&mut self,ar:&mut CE,hs:Option<i64>)->bool{loop{match self.mz(ar,hs){DD::Balanced=>return Some(self.c.v)>hs,DD::NoPath=>return false,DD::ScanBudgetSpent=>{
ar.ne(&mut self.c,&self.y);self.mw();}}}}fn start(b:&'a J,end:D,f:Vec<i64>)->AV<'a>{let mut cc=DE::new(b,&f);let mut y=BV::empty(b,&f);let mut c=AI::empty(b,end,f);
let mut ad=AJ::new(b);for a in b.l(){let ak=cc.cb(a,&c.f,ad.go(a));y.mx(&ak,&c.f);c.si(&ak);}il::mk(&mut c,&ad);AV{c,y}}fn mw(&mut self){let AI{
b,ref f,..}=self.c;let mut cc=DE::new(b,f);let mut ad=AJ::new(b);for a in b.l(){let ak=cc.cb(a,f,ad.go(a));self.y.mx(&ak,f);}il::mk(&mut self.c,&ad);
}fn mz(&mut self,ar:&mut CE,hs:Option<i64>)->DD{let AV{c,y}=self;let l=c.b.l().len();let sb=c.b.size.pow(2)/4+10_000;let mut ka=0;while let Some(ah)=(ka..l).chain(0..ka).find(|&a|c.af[a]>0){
if ar.fl>sb{return DD::ScanBudgetSpent;}let cv=hs.map(|score|c.v-score);match ar.sm(c,y,ah,cv){Some(q)=>{c.ks(&q);y.og(&q,&c.f);}None=>return DD::NoPath}
ka=ah+1;}DD::Balanced}}}mod an{use std::{array,iter};use crate::am::b::{J,D};#[derive(Clone)]pub struct BU<'a>{b:&'a J,js:[Vec<u64>;2]}impl<'a>BU<'a>{
pub fn new(b:&'a J)->BU<'a>{BU{b,js:[hb(b),hb(b)]}}pub fn au(&mut self,a:D,jc:bool){let ap=self.b.ap(a);let word=&mut self.js[self.b.be(a)][ap/64];
*word=(*word&!(1<<(ap%64)))|(u64::from(jc)<<(ap%64));}pub fn ii(&self,a:D)->&[u64]{&self.js[1-self.b.be(a)]}}pub fn hb(b:&J)->Vec<u64>{vec![0;
(b.size-1)/64+1]}pub fn ih(bh:&[u64])->usize{bh.iter().map(|word|word.count_ones()as usize).sum()}pub fn cj(bh:&mut[u64],ae:&[i32],test:impl Fn(i32)->bool){
let re:[u32;32]=array::from_fn(|ap|1<<ap);let half=|ae:&[i32]|{let of=|all:u32,(&s,&rd):(&i32,&u32)|all|if test(s){rd}else{0};u64::from(ae.iter().zip(&re).fold(0,of))}
;for(word,ae)in bh.iter_mut().zip(ae.chunks(64)){*word=match ae.len(){64=>half(&ae[..32])|(half(&ae[32..])<<32),_=>half(ae)|(half(ae.get(32..).unwrap_or(&[]))<<32)}
;}}pub fn hd(td:usize,mut word:u64)->impl Iterator<Item=usize>{iter::from_fn(move||{let ap=td*64+word.trailing_zeros()as usize;word&=word.checked_sub(1)?;
Some(ap)})}}mod li{use std::cmp::Reverse;use std::collections::BinaryHeap;use std::iter;use super::an::{self,BU};use super::c::AI;use super::mm::BV;
use crate::am::b::{J,D,GJ};const FE:i64=i64::MAX/4;#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct BB(i64);impl BB{const GH:i64=(2*GJ).next_power_of_two()as i64;
const KD:u32=BB::GH.trailing_zeros()+1;fn gb(w:i64,a:D)->BB{BB((w<<BB::KD)|a as i64)}fn hm(w:i64,a:D)->BB{BB(BB::gb(w,a).0|BB::GH)}fn w(self)->i64{
self.0>>BB::KD}fn qf(self)->bool{self.0&BB::GH!=0}fn a(self)->D{(self.0%BB::GH)as D}}pub struct CE<'a>{w:Vec<i64>,bq:Vec<D>,ec:Vec<D>,ev:BU<'a>,fj:BinaryHeap<Reverse<BB>>,ck:i64,cn:i64,ge:bool,hq:Option<D>,pub fl:usize}
impl<'a>CE<'a>{pub fn new(b:&'a J)->CE<'a>{let mut ev=BU::new(b);b.l().for_each(|a|ev.au(a,true));CE{w:vec![FE;b.l().len()],bq:vec![0;b.l().len()],ec:Vec::new(),ev,fj:BinaryHeap::new(),ck:0,cn:0,ge:false,hq:None,fl:0}
}pub fn sm(&mut self,c:&mut AI,y:&BV,ah:D,cv:Option<i64>,)->Option<Vec<D>>{self.ge=true;self.br(c,y,&[ah],cv.unwrap_or(FE));let oo=|&a:&D|(a!=ah).then_some(self.bq[a]);
let mut q:Vec<D> =iter::successors(Some(self.hq?),oo).collect();q.reverse();self.mi(c,self.cn);Some(q)}pub fn ne(&mut self,c:&mut AI,y:&BV){self.ge=false;
self.br(c,y,&c.gd(),FE);let pj=self.ec.last().map_or(0,|&a|self.w[a]);self.mi(c,pj);self.fl=0;}pub fn pa(&mut self,c:&AI,y:&BV,ah:D)->Vec<(D,i64)>{
self.ge=false;self.br(c,y,&[ah],FE);self.ec.iter().map(|&a|(a,self.w[a])).collect()}fn mi(&self,c:&mut AI,x:i64){for&a in&self.ec{let ln=x-self.w[a];
c.f[a]-=ln;c.v-=ln*i64::from(c.af[a]);}}fn br(&mut self,c:&AI,y:&BV,gd:&[D],cn:i64){self.w.fill(FE);for a in self.ec.drain(..){self.ev.au(a,true);
}self.fj.clear();self.ck=0;self.cn=cn;self.hq=None;for&ah in gd{self.jq(c,ah,ah,0);}let mut ak=0;while self.ck<self.cn{if let Some(&a)=self.ec.get(ak){
ak+=1;self.sc(c,y,a);continue;}let dh=match self.fj.pop(){Some(Reverse(dh))if dh.w()<self.cn=>dh,_=>return};self.ck=dh.w();if dh.qf(){self.hm(c,dh.a());
}else if self.ck==self.w[dh.a()]{self.gb(dh.a());}}}fn sc(&mut self,c:&AI,y:&BV,a:D){let ck=self.ck;let f=c.f[a];for ml in&y.fu[a]{let to=ml.to as D;
let gr=f-c.f[to]-i64::from(ml.ag);let ow=self.w[to].min(self.cn)-ck;if(gr as u64)<ow.max(0)as u64&&!c.aq.contains(a,to){self.jq(c,a,to,ck+gr);
}}let lo=y.me(a,&c.f);if lo<=0{self.hm(c,a);}else{self.fj.push(Reverse(BB::hm(ck+lo,a)));}}fn hm(&mut self,c:&AI,a:D){let ao=c.b.ao(a);let k=c.b.cf(a).start;
let ba=self.w[a]+c.f[a];for(at,aq)in c.aq.bh(a).iter().enumerate(){self.fl+=2;for o in an::hd(at,self.ev.ii(a)[at]&!aq){self.fl+=1;let to=k+o;
let w=ba-c.f[to]-i64::from(ao[o]);if w<self.w[to].min(self.cn){self.jq(c,a,to,w);}}}}fn jq(&mut self,c:&AI,from:D,to:D,w:i64){self.w[to]=w;self.bq[to]=from;
if self.ge&&c.af[to]<0{self.hq=Some(to);self.cn=w;}else if w==self.ck{self.gb(to);}else{self.fj.push(Reverse(BB::gb(w,to)));}}fn gb(&mut self,a:D){
self.ev.au(a,false);self.ec.push(a);}}}mod il{use std::mem;use super::an::{self,BU};use super::c::AI;use crate::am::b::D;use crate::am::i::AJ;
pub fn mk(c:&mut AI,ad:&AJ){while let Some(mut cu)=cu(c,ad){for ah in c.gd(){sd(c,ad,&mut cu,ah);}}}fn sd(c:&mut AI,ad:&AJ,cu:&mut[BU],ah:D){
let mut q:Vec<D> =vec![ah];while c.af[ah]>0&&!q.is_empty(){let a=q[q.len()-1];if c.af[a]<0{c.ks(&q);q.truncate(1);continue;}let ri=cu[q.len()].ii(a);
let o=kn(c,ad,a).zip(ri).enumerate().find_map(|(at,(i,gy))|an::hd(at,i&gy).next());match o{Some(o)=>q.push(c.b.cf(a).start+o),None=>{q.pop();
cu[q.len()].au(a,false);}}}}fn kn<'a>(c:&'a AI,ad:&'a AJ,a:D,)->impl Iterator<Item=u64>+'a{let ed=ad.bh(a).iter().zip(c.aq.bh(a));ed.map(|(ad,aq)|ad&!aq)}
fn cu<'a>(c:&AI<'a>,ad:&AJ)->Option<Vec<BU<'a>>>{let b=c.b;let mut gv:Vec<D> =c.gd();let mut hn=BU::new(b);gv.iter().for_each(|&ah|hn.au(ah,true));
let mut cu:Vec<BU> =vec![hn.clone()];let mut mv=false;while!gv.is_empty(){let mut gy=BU::new(b);for a in mem::take(&mut gv){mv|=c.af[a]<0;for(at,i)in kn(c,ad,a).enumerate(){
for o in an::hd(at,i&!hn.ii(a)[at]){let to=b.cf(a).start+o;gv.push(to);gy.au(to,true);hn.au(to,true);}}}cu.push(gy);}mv.then_some(cu)}}mod pe{
use super::op::AV;use super::li::CE;use crate::am::du::{EY,DC};use crate::am::b::{J,D};use crate::am::i::{BT,AJ};const NP:usize=5;#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct EZ{
v:i64,a:D}pub fn ku<'a>(b:&'a J,is_out_of_time:&dyn Fn()->bool)->BT<'a>{let mut ar=CE::new(b);let lq=[b.es,b.et][b.size%2];let mut n=AV::ei(b,lq,&mut ar);
let mut co=co(&n,&mut ar);let mut gc=KJ{ar,is_out_of_time,ei:BT{i:AJ::new(b),end:lq,al:0},df:None};while let Some(fi)=co.pop(){if Some(fi.v)<=gc.df{
continue;}n.c.rg(fi.a);let jj=gc.sp(&mut n,fi.v);if let(Err(CS{v}),Some(score))=(jj,gc.df){let ss=co.iter().map(|sr|sr.v);gc.ei.al=ss.fold(v.max(score),i64::max)-score;
break;}}gc.ei}fn co(AV{c,y}:&AV,ar:&mut CE)->Vec<EZ>{let b=c.b;if c.end==b.es{return vec![EZ{v:c.v,a:c.end}];}let ba=c.v+c.f[c.end];let mut co:Vec<EZ> =Vec::new();
for(a,w)in ar.pa(c,y,c.end){if a!=b.es{let v=ba-c.f[a]-w;co.push(EZ{v,a});}}co.sort_unstable();let qd=|fi:&EZ|c.bg(fi.a).count()<2;if let Some(pc)=co.iter().rposition(qd){
co[pc..].rotate_left(1);}co}struct CS{v:i64}struct KJ<'a,'b>{ar:CE<'a>,is_out_of_time:&'b dyn Fn()->bool,ei:BT<'a>,df:Option<i64>}impl<'a>KJ<'a,'_>{
fn sp(&mut self,n:&mut AV<'a>,v:i64)->Result<(),CS>{if self.ji(){Err(CS{v})}else if!self.fz(n)||self.nb(n,NP){Ok(())}else{self.na(n)}}fn nb(&mut self,n:&AV<'a>,lg:usize)->bool{
let c=&n.c;let end=c.end;let bg:Vec<D> =c.bg(end).collect();if bg.is_empty(){self.mc(c.v,BT{i:c.i(),end,al:0},);return true;}else if bg.len()>2*lg{
return false;}[(end,bg[0]),(bg[0],end)].iter().all(|&(from,to)|{let mut ia=n.clone();ia.c.lr(from,to);!self.fz(&mut ia)||self.nb(&ia,lg-1)})}
fn na(&mut self,n:&AV<'a>)->Result<(),CS>{let c=&n.c;let bg=c.bg(c.end).count();if bg>0{if let Some(iw)=self.pt(n.clone(),bg/4){self.na(&iw).map_err(|_|CS{
v:c.v})?;}}if Some(c.v)<=self.df{return Ok(());}let cv=self.df.map(|score|c.v-score);let mut du=EY::new(c.b,c.end,&c.f,c.i(),&c.dx,);let jj=du.st(cv,&||self.ji());
let v=c.v-du.gr();match jj{DC::Done=>self.mc(v,du.qa()),DC::TooCostly=>{}DC::CS=>return Err(CS{v})}Ok(())}fn pt(&mut self,mut n:AV<'a>,bg:usize,)->Option<AV<'a>>{
let end=n.c.end;while n.c.bg(end).count()>bg{let p=n.c.bg(end).next()?;n.c.lr(end,p);if self.ji()||!self.fz(&mut n){return None;}}Some(n)}fn fz(&mut self,n:&mut AV)->bool{
n.fz(&mut self.ar,self.df)}fn ji(&self)->bool{self.df.is_some()&&(self.is_out_of_time)()}fn mc(&mut self,score:i64,bi:BT<'a>){self.df=Some(score);
self.ei=bi;}}}mod c{use super::an;use super::cb::{self,DT};use crate::am::b::{J,D};use crate::am::i::AJ;#[derive(Clone)]pub struct AI<'a>{pub b:&'a J,pub end:D,pub aq:AJ<'a>,pub dx:Vec<D>,iu:Vec<(D,D)>,pub af:Vec<i32>,pub f:Vec<i64>,pub v:i64}
impl<'a>AI<'a>{pub fn empty(b:&'a J,end:D,f:Vec<i64>)->AI<'a>{let mut af:Vec<i32> =vec![0;b.l().len()];af[b.et]+=1;af[end]-=1;AI{b,end,aq:AJ::new(b),dx:Vec::new(),iu:Vec::new(),af,f,v:0}
}pub fn si(&mut self,ak:&DT){let b=self.b;let a=ak.a;let f=cb::ig(ak.f);let jg=self.aq.go(a);let mut lu=an::hb(b);an::cj(&mut lu,b.ao(a),|ag|ag>0);
an::cj(jg,ak.bx,|fh|{fh>f});for(at,word)in jg.iter_mut().enumerate(){*word|=ak.ad[at]&lu[at];}self.af[a]+=b.size as i32-2*an::ih(jg)as i32;if a==b.et||a==b.es{
let p=b.et+b.es-a;self.af[a]+=if self.aq.contains(a,p){1}else{-1};self.lt(a,p);}}pub fn bg(&self,a:D)->impl Iterator<Item=D>+'_{let qs=move|&to:&D|{
!self.aq.contains(a,to)&&!self.aq.contains(to,a)};self.b.cf(a).filter(qs)}pub fn gd(&self)->Vec<D>{self.b.l().filter(|&a|self.af[a]>0).collect()}
pub fn i(&self)->AJ<'a>{let mut i=self.aq.clone();for&(from,to)in&self.iu{i.au(from,to,false);}i}fn lt(&mut self,from:D,to:D){self.aq.au(from,to,true);
self.iu.push((from,to));}fn push(&mut self,from:D,to:D){if self.aq.contains(to,from){self.aq.au(to,from,false);}else{self.aq.au(from,to,true);
}self.af[from]-=1;self.af[to]+=1;}pub fn ks(&mut self,q:&[D]){let pn=self.af[q[0]]>1&&self.af[q[q.len()-1]]< -1&&q.windows(2).all(|bf|self.aq.contains(bf[1],bf[0]));
for _ in 0..1+usize::from(pn){for bf in q.windows(2){self.push(bf[0],bf[1]);}}}pub fn lr(&mut self,from:D,to:D){self.push(from,to);self.lt(to,from);
self.dx.push(if from==self.end{to}else{from});}pub fn rg(&mut self,end:D){self.af[self.end]+=1;self.af[end]-=1;self.v+=self.f[self.end]-self.f[end];
self.end=end;}}}mod mm{use super::cb::DT;use super::{an,fy};use crate::am::b::{J,D};const GK:usize=16;#[derive(Clone,Copy)]pub struct HV{pub to:u32,pub ag:i32}
#[derive(Clone)]pub struct BV<'a>{b:&'a J,pub fu:Vec<Vec<HV>>,ir:Vec<i64>,windows:Vec<i32>}impl<'a>BV<'a>{pub fn empty(b:&'a J,f:&[i64])->BV<'a>{
let l=b.l().len();BV{b,fu:vec![Vec::new();l],ir:vec![0;l],windows:vec![fy::nj(b,f,GK);l]}}pub fn me(&self,a:D,f:&[i64])->i64{f[a]-self.ir[a]}
pub fn mx(&mut self,ak:&DT,f:&[i64]){let a=ak.a;let mut g=an::hb(self.b);let bm=self.pm(ak,&mut g);self.ir[a]=f[a]-i64::from(bm);let ao=self.b.ao(a);
let k=self.b.cf(a).start;let jf=&mut self.fu[a];jf.clear();jf.reserve(GK*3/2);for(at,&word)in g.iter().enumerate(){jf.extend(an::hd(at,word).map(|o|HV{
to:(k+o)as u32,ag:ao[o]}));}}fn pm(&mut self,ak:&DT,y:&mut[u64])->i32{const KH:i32=1<<30;const KK:usize=GK*4+1;if an::ih(ak.ad)>=KK{return 0;
}let pf=ak.bx.len().min(GK/2);let bm=&mut self.windows[ak.a];let mut nf=0;let mut ht=KH;loop{*bm=(*bm).clamp(1,ht-1);let ha=(ak.f as i32).wrapping_sub(*bm-1);
let width=2**bm as u32-1;an::cj(y,ak.bx,|fh|{(fh.wrapping_sub(ha)as u32)<width});match an::ih(y){count if count>=KK&&*bm>1=>ht=*bm,count if count<pf&&*bm<ht/4=>nf=*bm,_=>return*bm}
*bm=if ht==KH{*bm*4}else{nf.max(*bm/4)};}}pub fn og(&mut self,q:&[D],f:&[i64]){for bf in q.windows(2){let from=bf[1];let to=bf[0]as u32;if self.me(from,f)>0&&self.fu[from].iter().all(|y|y.to!=to){
let ag=self.b.ag(from,bf[0])as i32;self.fu[from].push(HV{to,ag});}}}}}pub mod mn{use std::iter;use crate::am::b::MAX_VALUE;pub fn rv(e:&[u8],mut z:usize,g:&mut Vec<i32>)->usize{
while let Some(br)=rm(&e[z..]){let s=|o:&[u8]|bl(o[0])*i32::from(o[1]-b'0');g.extend(br.chunks_exact(3).map(s));z+=br.len();}g.extend(iter::from_fn(||se(e,&mut z)));
z}fn rm(e:&[u8])->Option<&[u8]>{const HU:&[u8;48]=b"+1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 ";const NZ:&[u8;48]=b"-9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 ";
let br=e.get(..HU.len())?;let is_bad=|at:usize|(br[at]<HU[at])|(br[at]>NZ[at])|(br[at]==b',');let om=(0..HU.len()).fold(0,|any,at|any|u8::from(is_bad(at)));
(om==0).then_some(br)}fn bl(h:u8)->i32{i32::from(b',')-i32::from(h)}#[inline(always)]fn se(e:&[u8],z:&mut usize)->Option<i32>{const GG:u64=0x0101_0101_0101_0101;
let mut bc=[0;8];bc.copy_from_slice(e.get(*z+1..*z+9)?);let(bl,word)=(bl(e[*z]),u64::from_le_bytes(bc));let lh=(!word&(GG<<4)).trailing_zeros()/8*8;
let hc=(word^(GG*u64::from(b'0'))).checked_shl(64-lh)?;let oe=(hc.wrapping_add(GG*6)|hc)&(GG*0xf0);if oe!=0||bl*bl!=1||hc==0{return None;}let hf=(hc.wrapping_mul((10<<8)|1)>>8)&0x00ff_00ff_00ff_00ff;
let pq=(hf.wrapping_mul((100<<16)|1)>>16)&0xffff_0000_ffff;let mut jh=pq.wrapping_mul((10_000<<32)|1)>>32;let mut end=*z+1+lh as usize/8;while*e.get(end)?!=b' '{
let oz=char::from(e[end]).to_digit(10)?;jh=Some(10*jh+u64::from(oz)).filter(|&s|s<=MAX_VALUE.into())?;end+=1;}*z=end+1;Some(bl*jh as i32)}}pub mod jk{
use std::io::{self,Write};use crate::dv::AW;const DN:usize=1<<16;const GI:usize=8;struct DA{bc:[u8;GI],x:usize}impl DA{fn new(number:usize,ho:u8)->DA{
let mut bc=[ho;GI];let _=write!(&mut bc[..],"{number}");let dg=bc.iter().filter(|&&h|h!=ho).count();DA{bc,x:dg+1}}}#[inline(never)]pub fn i(l:impl Iterator<Item=usize>,size:usize)->io::Result<()>{
let sh=|a:usize|DA::new(a%size,b' ');let qw:Vec<DA> =(0..2*size).map(sh).collect();no(l.map(|a|[&qw[a]]))}pub fn chain(jw:&[AW],size:usize)->io::Result<()>{
let spell_all=|ho:u8|->Vec<DA>{(0..=size).map(|number|DA::new(number,ho)).collect()};let(cx,ou)=(spell_all(b' '),spell_all(b'\n'));no(jw.iter().map(|bs|{
[&cx[usize::from(bs.row)],&ou[usize::from(bs.column)],]}))}fn no<'a,const KE:usize>(el:impl Iterator<Item=[&'a DA;KE]>,)->io::Result<()>{let mut ib=[0;
DN];let mut ew=0;for fm in el{if ew>DN-KE*GI{io::stdout().write_all(&ib[..ew])?;ew=0;}for bj in fm{ib[ew..][..GI].copy_from_slice(&bj.bc);ew+=bj.x;
}}io::stdout().write_all(&ib[..ew.saturating_sub(1)])?;writeln!(io::stdout())}}mod fy{use super::cb::{self,FA,FD,DE};use crate::am::b::J;const KF:usize=64;
pub fn iw(b:&J)->Vec<i64>{let mut iy:[i64;2]=[0;2];for a in b.l(){iy[b.be(a)]+=jo(b.ao(a),0).abs();}let gu=usize::from(iy[1]>iy[0]);my(b,vec![0;
b.l().len()],gu)}pub fn pi(b:&J,im:&[i64],now:&[i64])->Vec<i64>{let nc:Vec<i64> =now.iter().zip(im).map(|(now,im)|now-im).collect();let(ca,ct)=ni(&nc,KF);
let hy=now.iter().zip(nc).map(|(now,bf)|now+bf.clamp(ca,ct)-ca);my(b,hy.collect(),0)}fn my(b:&J,mut f:Vec<i64>,gu:usize)->Vec<i64>{const NY:usize=40;
let size=b.size;let hi=size.min(16);la(&mut f[(1-gu)*size..][..size]);let mut fr=0;for jy in 0..NY{let cd=2.0*f64::from(nj(b,&f,hi))/hi as f64;
let mut di=0;let mut cc=DE::new(b,&f);let k=(gu+jy)%2*size;let be=&mut f[k..][..size];for(a,f)in(k..).zip(be.iter_mut()){let cm=cc.mh(a);let bk=cb::ig(*f-cm);
let error=jo(&cc.bx,bk);di+=error.unsigned_abs()as usize;*f=cm+i64::from(rf(&cc.bx,bk.into(),error,cd));}la(be);let qc=jy>0&&di<=size;let px=jy>2&&di>fr/10*9;
if qc||px{break;}fr=di;}f}fn ni(ae:&[i64],so:usize)->(i64,i64){let lf=ae.len()/so;let last=ae.len()-1;let mut ae=ae.to_vec();let ca=*ae.select_nth_unstable(lf).1;
(ca,*ae.select_nth_unstable(last-lf).1)}fn la(be:&mut[i64]){let(ca,ct)=ni(be,KF);let cm=(ca+ct)/2;for f in be{*f=(*f).clamp(cm-FD,cm+FD);}}pub fn nj(b:&J,f:&[i64],hi:usize)->i32{
const HW:usize=4;let gs=|gs:usize|{let row=gs/HW;let column=b.size+(gs.wrapping_mul(0x9e37_79b9)>>12)%b.size;cb::ig((f[row]-f[column]-b.ag(row,column)).abs())}
;let mut sa:Vec<i32> =(0..HW*b.size).map(gs).collect();*sa.select_nth_unstable(HW*hi.min(b.size-1)).1}fn jo(ae:&[i32],bk:i32)->i64{let mut ff=0;
let mut fg=0;for&s in ae{ff+=i32::from(s>bk);fg+=i32::from(s<bk);}let half=(ae.len()as i32+1)/2;i64::from((ff-half).max(0)-(fg-half).max(0))}
fn rf(ae:&[i32],mut bk:i64,mut error:i64,mut cd:f64)->i32{let(mut ca,mut ct)=(-FA,FA);while error!=0&&ca<ct{if error>0{ca=ct.min(bk+1);}else{
ct=ca.max(bk-1);}bk+=(error as f64*cd)as i64+error.signum();if bk<ca||bk>ct{bk=(ca+ct)/2;}let qx=error;error=jo(ae,bk as i32);let tc=2*error/qx>0;
if tc{cd=(2.0*cd+0.01).min(1e9);}}bk as i32}}mod cb{use super::an;use crate::am::b::{J,D,MAX_VALUE};pub const FD:i64=1_100_000_000;pub const FA:i64=FD+MAX_VALUE as i64;
pub struct DE<'a>{b:&'a J,ie:[i64;2],f:Vec<i32>,is_exact:bool,pub bx:Vec<i32>}impl<'a>DE<'a>{pub fn new(b:&'a J,f:&[i64])->DE<'a>{let mut cc=DE{
b,ie:[0;2],f:Vec::new(),is_exact:true,bx:Vec::new()};for(be,f)in f.chunks(b.size).enumerate(){let ha=f.iter().copied().fold(i64::MAX,i64::min);
let lx=f.iter().copied().fold(i64::MIN,i64::max);let cm=(ha+lx)/2;cc.ie[be]=cm;cc.f.extend(f.iter().map(|s|(s-cm)as i32));cc.is_exact&=(lx-cm).max(cm-ha)<=FD;
}cc}pub fn mh(&mut self,a:D)->i64{let i=self.b.ao(a).iter().zip(&self.f[self.b.cf(a)]);self.bx.clear();self.bx.extend(i.map(|(ag,&f)|ag.wrapping_add(f)));
self.ie[1-self.b.be(a)]}pub fn cb<'b>(&'b mut self,a:D,f:&[i64],ad:&'b mut[u64],)->DT<'b>{let jl=f[a]-self.mh(a);let nn=jl as i32;an::cj(ad,&self.bx,|fh|fh==nn);
if!self.is_exact||jl!=nn.into(){for(o,to)in self.b.cf(a).enumerate(){if self.b.ag(a,to)+f[to]!=f[a]{ad[o/64]&=!(1<<(o%64));}}}DT{a,f:jl,bx:&self.bx,ad}
}}pub struct DT<'a>{pub a:D,pub f:i64,pub bx:&'a[i32],pub ad:&'a[u64]}pub fn ig(f:i64)->i32{f.clamp(-FA-1,FA+1)as i32}}mod sn{use std::array;
use crate::am::b::J;const EX:usize=8;pub fn lw(size:usize,g:Vec<i32>)->J{let mut gq:Vec<i32> =vec![0;size*size+EX];for cz in(0..size).step_by(EX).rev(){
let cx:[&[i32];EX]=array::from_fn(|row|&g[(cz+row)%size*size..][..size]);for column in 0..size{let ao:[i32;EX]=array::from_fn(|row|-cx[row][column]);
gq[column*size+cz..][..EX].copy_from_slice(&ao);}}J::nm(size,[g,gq])}}}mod gw{pub struct BN<Cell>{pub size:usize,pub g:Vec<Cell>}}mod dl{use crate::e::{
AA,bz};#[derive(Clone,Copy,PartialEq)]pub struct HX{ft:usize,gn:usize}pub fn kv(a:&AA,sv:&mut Option<HX>)->Result<(),String>{if a.gx{return Ok(());
}kx(a,b',',b" \t;|\"")?;kx(a,b' ',b",;|\"")?;let pw=a.e[a.skip(0)..].contains(&b' ');let count=|al:&[u8],dl:&[u8]|al.iter().filter(|h|dl.contains(h)).count();
let width=|al:&[u8]|match count(al,b",;|"){0 if!pw=>count(al,b"\t"),dl=>dl};let(ft,g)=a.e.split_at(a.skip(0));let lv=g.split(|&h|!bz(h)).filter(|al|!al.is_empty());
let gn=lv.clone().map(width).min().unwrap_or(0);let mut empty=lv.clone().find(|al|count(al,b",;|")>1||width(al)>gn.max(1));let cd=HX{ft:count(ft,b",;|"),gn}
;let qm=cd.ft>0&&g[0]==b'0';if gn>0&&!qm&&*sv.get_or_insert(cd)!=cd{empty=empty.or(Some(ft));}match empty{Some(al)=>Err(a.error(a.mp(al),"an empty cell: every cell needs a value",)),None=>Ok(())}
}fn kx(a:&AA,cj:u8,ro:&[u8])->Result<(),String>{let hg=a.e.split(|h|ro.contains(h));let hg=hg.filter(|fw|fw.iter().any(|&h|h!=cj));if hg.clone().nth(1).is_none(){
return Ok(());}for fw in hg{let mut el=fw.split(|&h|h==cj).filter(|fm|!fm.is_empty());let by=el.next().unwrap_or(fw);let dg=by.len()-usize::from(b"+-".contains(&by[0]));
let count=el.clone().count();if count==0||!el.clone().flatten().all(u8::is_ascii_digit){continue;}let cause=if dg<=3&&el.all(|fm|fm.len()==3){
"a thousands mark: write each number as plain digits"}else if cj==b','&&count==1&&fw.last()!=Some(&cj){"a decimal comma, or mixed separators: values are whole numbers"}
else{continue;};return Err(a.error(a.mp(by)+by.len(),cause));}Ok(())}}mod am{pub mod du{use std::cmp::Reverse;use std::collections::BinaryHeap;
use std::iter;use super::b::{J,D};use super::i::{BT,AJ};const OA:i64=1<<56;#[derive(Clone,Copy,PartialEq)]struct T{a:D,p:D,dj:bool}impl T{fn cq(a:D)->T{
T{a,p:a,dj:true}}fn kr(self)->(D,D){if self.dj{(self.a,self.p)}else{(self.p,self.a)}}}type DB=usize;#[derive(Clone,Default)]struct FB{f:i64,bj:i64,ay:Option<T>,bq:Option<DB>,em:usize,ba:Option<T>,bd:Vec<BW>}
#[derive(Clone,Copy)]struct BW{ab:DB,m:T}#[derive(Clone,Copy)]struct KC{cy:i64,m:T}pub enum DC{Done,TooCostly,CS}pub struct EY<'a,'b>{b:&'a J,end:D,ls:&'b[i64],dx:&'b[D],i:AJ<'a>,it:Vec<T>,cq:Vec<D>,r:Vec<FB>,iv:Vec<DB>,ac:Vec<DB>,gp:Vec<i64>,cl:Vec<Option<KC>>,hh:BinaryHeap<Reverse<(i64,D)>>,eu:Vec<D>,cg:i64}
impl<'a,'b>EY<'a,'b>{pub fn new(b:&'a J,end:D,f:&'b[i64],mut i:AJ<'a>,dx:&'b[D],)->EY<'a,'b>{let mut cq:Vec<D> =Vec::new();for a in b.cf(end){
let qp=b.ag(a,end)==0;if!qp&&!i.contains(a,end)&&!i.contains(end,a){i.au(a,end,true);cq.push(a);}}let ab=|a:D|FB{f:2*(f[a]-f[end]),em:1,..FB::default()}
;EY{b,end,ls:f,dx,i,it:Vec::new(),cq,r:b.l().map(ab).collect(),iv:Vec::new(),ac:b.l().collect(),gp:vec![0;f.len()],cl:vec![None;f.len()],hh:BinaryHeap::new(),eu:Vec::new(),cg:0}
}pub fn st(&mut self,cv:Option<i64>,is_out_of_time:&dyn Fn()->bool,)->DC{let dw=cv.map_or(OA,|cv|2*cv-1);while let Some(&cw)=self.cq.last(){if self.cg>=dw{
return DC::TooCostly;}else if is_out_of_time(){return DC::CS;}self.ar(cw,dw);}DC::Done}pub fn gr(&self)->i64{(self.cg+1)/2}pub fn qa(self)->BT<'a>{
let mut i=self.i;for T{a,p,..}in self.it{if i.contains(a,p)&&i.contains(p,a){i.au(a,p,false);i.au(p,a,false);}}BT{i,end:self.end,al:0}}fn ar(&mut self,cw:D,dw:i64){
self.pg();self.r.iter_mut().for_each(|ab|ab.bj=0);self.cl.fill(None);self.hh.clear();self.eu.clear();self.lk(T::cq(cw));loop{let mut pr=self.cq.iter().map(|&a|T::cq(a));
if let Some(dy)=pr.find(|&dy|self.ja(dy)){self.cq.retain(|&a|a!=cw&&a!=dy.a);return self.po(dy);}while let Some(a)=self.eu.pop(){self.cb(a,dw);
}let du=&self.r[self.b.l().len()..];let nd=du.iter().filter(|hz|hz.bj<0).map(|hz|self.cg-hz.f).fold(dw,i64::min);match self.hh.pop(){Some(Reverse((cy,a)))if cy<nd=>{
self.km(cy);self.pp(a);}_=>return self.km(nd)}}}fn km(&mut self,cg:i64){let bf=cg-self.cg;if bf==0{return;}self.cg=cg;for ab in&mut self.r{ab.f-=bf*ab.bj;
}for(a,&id)in self.ac.iter().enumerate(){if id!=a{self.gp[a]-=bf*self.r[id].bj;}}}fn pp(&mut self,a:D){let az=match self.cl[a]{Some(cl)if cl.cy==self.cg=>cl.m,_=>return}
;self.cl[a]=None;let fk=self.en(az);let from=self.ac[az.a];let to=self.ac[fk.a];if self.r[to].bj==0{return self.lk(fk);}if from!=to||from==a{
self.sf(az);}self.eu.push(a);}fn lk(&mut self,ay:T){let id=self.ac[ay.a];self.r[id].bj=-self.bl(id,ay);self.r[id].ay=Some(ay);let qb=id!=ay.a;
for a in if qb{self.b.l()}else{id..id+1}{if self.ac[a]==id{self.cl[a]=None;self.eu.push(a);}}}fn cb(&mut self,a:D,dw:i64){let b=self.b;let f=self.ls;
let g=b.ao(a).iter().zip(&f[b.cf(a)]);for(p,(&ag,rn))in b.cf(a).zip(g){let jp=f[a]-rn-i64::from(ag);if jp.abs()>dw||ag==0{continue;}let qt=if p==self.end{
self.ac[a]==a&&!self.dx.contains(&a)}else{self.ac[a]!=self.ac[p]};for dj in[true,false]{let m=T{a,p,dj};if qt&&self.ja(m){self.rl(m,ag);}}}}fn rl(&mut self,az:T,ag:i32){
let T{a,p,..}=az;let fk=self.en(az);let from=self.ac[a];let to=self.ac[p];let jp=self.r[a].f-self.r[p].f-2*i64::from(ag);let ju=self.bl(a,az)*jp+self.bl(from,az)*self.gp[a]+self.bl(to,fk)*self.gp[p];
let(jm,sy)=if p==self.end{(a,ju)}else if self.r[to].bj==0{(p,ju)}else if self.ja(fk){let qk=self.r[to].em<self.r[from].em;(if qk{p}else{a},ju/2)}
else{return;};let cy=self.cg+sy;if self.cl[jm].iter().all(|qv|cy<qv.cy){self.cl[jm]=Some(KC{cy,m:az});self.hh.push(Reverse((cy,jm)));}}fn en(&self,m:T)->T{
let T{a,p,dj}=m;let qj=p==self.end;let(a,p)=if qj{(a,p)}else{(p,a)};T{a,p,dj:!dj}}fn bl(&self,id:DB,m:T)->i64{let(from,to)=m.kr();let qn=match self.r[id].ba{
Some(ba)=>m!=ba,None if m==T::cq(m.a)=>true,None=>self.i.contains(from,to)!=m.dj};2*i64::from(qn)-1}fn ja(&self,m:T)->bool{let id=self.ac[m.a];
self.bl(id,m)==self.r[id].bj}fn mr(&self,m:T)->BW{BW{ab:self.ac[m.a],m}}fn jn(&self,a:D)->Vec<T>{let entry_of=|a:D|self.r[self.ac[a]].ay;let rr=|ay:&T|entry_of(ay.p).filter(|_|ay.p!=ay.a);
iter::successors(entry_of(a),rr).collect()}fn sf(&mut self,az:T){let mut ej=self.jn(az.a);let mut up=self.jn(self.en(az).a);let mut ba:Option<T> =None;
while!ej.is_empty()&&ej.last()==up.last(){ba=ej.pop();up.pop();}let pb=ej.iter().rev().map(|&ay|self.en(ay));let rb=pb.chain([az]).chain(up);
let bd:Vec<BW> =rb.map(|ea|self.mr(ea)).collect();let id=self.iv.pop().unwrap_or(self.r.len());for ax in&bd{self.r[ax.ab].bq=Some(id);}let mut em=0;
for(a,ac)in self.ac.iter_mut().enumerate(){let ax=&self.r[*ac];if ax.bq.is_some(){if*ac==a||ax.bj<0{self.eu.push(a);}*ac=id;em+=1;}}for ax in&bd{
self.r[ax.ab].bj=0;}if id==self.r.len(){self.r.push(FB::default());}self.r[id]=FB{f:0,bj:1,ay:ba,bq:None,em,ba,bd};}fn pg(&mut self){let mut hl:Vec<DB> =self.ac.clone();
hl.sort_unstable();hl.dedup();while let Some(cw)=hl.pop(){let ab=&mut self.r[cw];ab.bq=None;if ab.ba.is_some()&&ab.f==0{hl.extend(ab.bd.drain(..).map(|ax|ax.ab));
self.iv.push(cw);continue;}let mut lz:Vec<DB> =vec![cw];while let Some(id)=lz.pop(){match self.ac.get_mut(id){Some(ac)=>*ac=cw,None=>lz.extend(self.r[id].bd.iter().map(|ax|ax.ab))}
}}}fn po(&mut self,dy:T){let mut q=self.jn(dy.a);q.pop();let pu=q.iter().flat_map(|&ay|[ay,self.en(ay)]);let mut le:Vec<BW> =pu.chain([dy]).map(|m|self.mr(m)).filter(|&eo|self.ma(eo)).collect();
while let Some(az)=le.pop(){let fx=self.oy(az,&mut q);le.extend(fx.into_iter().filter(|&eo|self.ma(eo)));}for&m in&q{let(from,to)=m.kr();let nk=self.i.contains(from,to);
self.i.au(from,to,!nk);if m.p==self.end{self.i.au(to,from,nk);}}self.it.append(&mut q);}fn ma(&self,eo:BW)->bool{matches!(self.r[eo.ab].ba,Some(ba)if ba!=eo.m)}
fn oy(&mut self,az:BW,q:&mut Vec<T>)->Vec<BW>{let BW{ab:id,m}=az;let mut ax:DB=m.a;while let Some(bq)=self.r[ax].bq.filter(|&bq|bq!=id){ax=bq;
}let bd=&self.r[id].bd;let place=bd.iter().take_while(|ea|ea.ab!=ax).count();let ps=self.bl(ax,bd[place].m)==self.bl(ax,m);let mut fx:Vec<BW> =vec![BW{
ab:ax,m}];for ap in if ps{0..place}else{place..bd.len()}{let ea=bd[ap];q.push(ea.m);fx.push(ea);fx.push(BW{ab:bd[(ap+1)%bd.len()].ab,m:self.en(ea.m)}
);}self.r[id].bd.rotate_left(place);self.r[id].ba=Some(m);fx}}}#[allow(dead_code)]pub mod b{use std::ops::Range;pub const GJ:usize=2000;pub const MAX_VALUE:u32=1_000_000_000;
pub type D=usize;pub struct J{pub size:usize,pub et:D,pub es:D,ao:[Vec<i32>;2]}impl J{pub fn new(size:usize,g:Vec<i32>)->J{let oi=|column:usize|g.chunks(size).map(move|row|-row[column]);
let gq:Vec<i32> =(0..size).flat_map(oi).collect();J::nm(size,[g,gq])}pub fn nm(size:usize,ao:[Vec<i32>;2])->J{let start=ao[0].iter().position(|&ag|ag==0).unwrap_or(0);
J{size,et:start/size,es:size+start%size,ao}}pub fn l(&self)->Range<D>{0..2*self.size}pub fn be(&self,a:D)->usize{usize::from(a>=self.size)}pub fn ap(&self,a:D)->usize{
a-self.be(a)*self.size}pub fn cf(&self,a:D)->Range<D>{let k=(1-self.be(a))*self.size;k..k+self.size}pub fn ao(&self,a:D)->&[i32]{&self.ao[self.be(a)][self.ap(a)*self.size..][..self.size]}
pub fn ag(&self,from:D,to:D)->i64{self.ao(from)[self.ap(to)].into()}}}pub mod i{use std::iter;use super::b::{J,D};#[derive(Clone)]pub struct AJ<'a>{
b:&'a J,ee:usize,ed:Vec<u64>}impl<'a>AJ<'a>{pub fn new(b:&'a J)->AJ<'a>{let ee=(b.size-1)/64+1;AJ{b,ee,ed:vec![0;b.l().len()*ee]}}pub fn bh(&self,from:D)->&[u64]{
&self.ed[from*self.ee..][..self.ee]}pub fn go(&mut self,from:D)->&mut[u64]{&mut self.ed[from*self.ee..][..self.ee]}pub fn contains(&self,from:D,to:D)->bool{
let o=self.b.ap(to);(self.bh(from)[o/64]>>(o%64))&1==1}pub fn au(&mut self,from:D,to:D,jc:bool){let o=self.b.ap(to);let word=&mut self.go(from)[o/64];
*word=(*word&!(1<<(o%64)))|(u64::from(jc)<<(o%64));}pub fn jz<'b>(&'b self,from:D)->impl Iterator<Item=D>+'b{let bh=self.bh(from);let mut te=bh[1..].iter();
let mut word=bh[0];let mut mj=self.b.cf(from).start;iter::from_fn(move||{while word==0{word=*te.next()?;mj+=64;}let a=mj+word.trailing_zeros()as usize;
word&=word-1;Some(a)})}}pub struct BT<'a>{pub i:AJ<'a>,pub end:D,pub al:i64}}pub mod ng{use std::iter;use super::b::{J,D};use super::i::BT;pub fn ra<'a>(b:&J,bi:&'a mut BT)->impl Iterator<Item=D>+'a{
let mut fq=rx(b,bi);let i=&bi.i;let mut ch:Vec<_> =b.l().map(|a|i.jz(a)).collect();let mut a=b.et;iter::from_fn(move||{a=ch[a].next().or_else(||fq[a].take())?;
Some(a)})}fn rx(b:&J,bi:&mut BT)->Vec<Option<D>>{let mut fq:Vec<Option<D>> =vec![None;b.l().len()];let mut jb:Vec<bool> =b.l().map(|a|a==bi.end).collect();
let mut ix=true;while ix{ix=false;for from in b.l(){if jb[from]{continue;}fq[from]=bi.i.jz(from).find(|&to|jb[to]);if let Some(to)=fq[from]{bi.i.au(from,to,false);
jb[from]=true;ix=true;}}}fq}}}mod e{use std::ffi::OsStr;use std::fs::File;use std::io::{self,BufRead,BufReader,Cursor,Read};const NV:u64=256<<20;
const KG:u64=64<<20;const DN:usize=1<<15;pub fn bz(h:u8)->bool{b" \t\r\n,;|\"\x1a".contains(&h)}pub struct AA{pub number:usize,pub e:Vec<u8>,pub gx:bool}
impl AA{pub fn error(&self,z:usize,cause:&str)->String{format!("line {}, column {}: {cause}",self.number,z+1)}pub fn jx(&self,z:usize)->String{
let by:Vec<u8> =self.e[z..].iter().take(4).copied().collect();let character=String::from_utf8_lossy(&by).chars().next().unwrap_or(' ');self.error(z,&format!("stray character {character:?}"))}
pub fn mp(&self,rq:&[u8])->usize{rq.as_ptr()as usize-self.e.as_ptr()as usize}pub fn skip(&self,from:usize)->usize{let cp=self.e[from..].iter();
from+cp.take_while(|&&h|bz(h)).count()}}pub struct DS{ah:Box<dyn BufRead>,mg:u8,ic:u64,gz:usize,bo:Option<Vec<u8>>}pub fn open(ci:Option<&OsStr>,bo:bool)->Result<DS,String>{
let mut hj:Box<dyn Read> =Box::new(io::stdin());if let Some(name)=ci{let ci=File::open(name).map_err(|error|format!("cannot read {name:?}: {error}"))?;
kw(ci.metadata().map_or(0,|od|od.len()))?;hj=Box::new(ci);}let mut by:Vec<u8> =Vec::with_capacity(DN);let mut start=hj.by_ref().take(DN as u64);
if start.read_to_end(&mut by).map_err(lm)?<DN{hj=Box::new(io::empty());}let count=|ta:u8|by.iter().filter(|&&h|h==ta).count();let su=by.contains(&b'\r')&&count(b'\r')>2*count(b'\n');
let gf:Option<fn([u8;2])->u16> =match by[..]{[0xff,0xfe,..]|[1..=127,0,..]=>Some(u16::from_le_bytes),[0xfe,0xff,..]|[0,1..=127,..]=>Some(u16::from_be_bytes),_=>None}
;let bc=Cursor::new(by).chain(BufReader::with_capacity(DN,hj));Ok(DS{ah:match gf{Some(gf)=>Box::new(BufReader::new(KL{bc,gf})),None=>Box::new(bc)}
,mg:if su{b'\r'}else{b'\n'},ic:0,gz:0,bo:bo.then(Vec::new)})}fn lm(error:io::Error)->String{format!("cannot read the input: {error}")}fn kw(bc:u64)->Result<(),String>{
if bc>NV{return Err("the input is past the limit of 256 MiB".into());}Ok(())}struct KL<Bytes>{bc:Bytes,gf:fn([u8;2])->u16}impl<Bytes:Read>Read for KL<Bytes>{
fn read(&mut self,mq:&mut[u8])->io::Result<usize>{let mut hf:Vec<u8> =Vec::new();let rz=(mq.len()/3*2)as u64;self.bc.by_ref().take(rz).read_to_end(&mut hf)?;
let mut x=0;for mt in hf.chunks(2){let sq=(self.gf)([mt[0],mt.get(1).copied().unwrap_or(0)]);let character=char::from_u32(sq.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
x+=character.encode_utf8(&mut mq[x..]).len();}Ok(x)}}fn rc(e:&mut Vec<u8>){let mut read=if e.starts_with("\u{feff}".as_bytes()){3}else{0};let mut kb=0;
while read<e.len(){let(h,x)=match e[read..]{[0xe2,0x80,0x90..=0x95,..]|[0xe2,0x88,0x92,..]=>(b'-',3),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe3,0x80,0x80,..]=>(b' ',3),[0xef,0xbb,0xbf,..]=>(b' ',3),[0xc2,0xa0,..]=>(b' ',2),_=>(e[read],1)}
;e[kb]=h;kb+=1;read+=x;}e.truncate(kb);}impl DS{pub fn read(&mut self)->Result<Option<AA>,String>{let mut e:Vec<u8> =Vec::new();while self.rt(&mut e)?{
nh(&mut e);let gx=e.iter().fold(0,|any,&h|any|rh(h))==0;if!gx{rc(&mut e);e.truncate(ov(&e));nh(&mut e);}if e.is_empty(){continue;}if let Some(bo)=&mut self.bo{
bo.try_reserve(e.len()+1).map_err(|_|"out of memory for --echo")?;bo.extend_from_slice(&e);bo.push(b'\n');}let number=self.gz;return Ok(Some(AA{
number,e,gx}));}Ok(None)}fn rt(&mut self,e:&mut Vec<u8>)->Result<bool,String>{let mut ah=self.ah.by_ref().take(KG);let x=ah.read_until(self.mg,e).map_err(lm)?as u64;
self.gz+=1;self.ic+=x;kw(self.ic)?;if x==KG{return Err(format!("line {} is past the limit of 64 MiB",self.gz));}Ok(x>0)}pub fn pz(self)->Vec<u8>{
self.bo.unwrap_or_default()}}fn nh(e:&mut Vec<u8>){let last=e.iter().rposition(|&h|!bz(h));e.truncate(last.map_or(0,|last|last+1));}fn rh(h:u8)->u8{
let ql=u8::from(!(b' '..=b'o').contains(&h));b"\"#,/;`".iter().fold(ql,|any,&cj|any|u8::from(h==cj))}fn ov(e:&[u8])->usize{let ly=e.iter().take_while(|h|h.is_ascii_whitespace()).count();
if e[ly..].starts_with(b"```")||e[ly..].starts_with(b"~~~"){return 0;}let sj=|&at:&usize|{matches!(e[at..],[b'#',..]|[b'/',b'/',..])&&(at==0||bz(e[at-1]))}
;(0..e.len()).find(sj).unwrap_or(e.len())}}
