//! Solves Maxit Single-Player (CodeAbbey 118) and Checkers (USACO December 2008) exactly.
//!
//! Maxit is a min-cost flow between rows and columns. Checkers is an Euler trail, in O(N^2).
//!
//! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.
//! Builds with `rustc -O`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT

use std::process::ExitCode;fn main()->ExitCode{match cli::bf(){Ok(())=>ExitCode::SUCCESS,Err(message)=>{cli::eo(&format!("error: {message}"));
ExitCode::FAILURE}}}mod board{use std::ops::RangeInclusive;use crate::cells::{self,DF};use crate::checkers::{DG,BZ};use crate::grid::AN;use crate::text::{
CZ,V,bk};use crate::{marks,maxit};const LP:RangeInclusive<usize> =1..=maxit::DV;const LL:RangeInclusive<usize> =4..=5000;pub enum CW{Maxit(AN<i32>),Checkers(AN<u8>)}
const ANSWER_HINT:&str="this looks like an answer, not a board";pub fn read(f:&mut CZ)->Result<CW,String>{let mut g=f.read()?.ok_or("the input is empty")?;
while nx(&g){let hk=g.text.eq_ignore_ascii_case(b"impossible");g=f.read()?.ok_or(if hk{ANSWER_HINT}else{"the input holds no board"})?;}let dn=f.read()?;
let hk=nr(&g,dn.as_ref());match DY::find(g,dn,f).and_then(pc){Err(error)if hk=>Err(format!("{error}; {ANSWER_HINT}")),board=>board}}fn pc(bs:DY)->Result<CW,String>{
let missing=|what:&str|Err(format!("the board has no {what}"));if kb(&bs.a.text){let mut ej=false;let ce=bs.read(LP,|a,t|{cells::pa(a,t,&mut ej)}
)?;if!ej{return missing("start cell (0)");}return Ok(CW::Maxit(ce));}match bs.read(LL,cells::pd)?{board if!board.cells.contains(&DG)=>missing("king (K)"),board if!board.cells.contains(&BZ)=>missing("opponent (o)"),board=>Ok(CW::Checkers(board))}
}fn nx(a:&V)->bool{let nw=|&&d:&&u8|{d>=0x7f||(d.is_ascii_alphabetic()&&cells::bg(d).is_none())};let kp=gk(&a.text).filter(nw).count();let pr=b"+-:@0123456789".contains(&a.text[a.skip(0)]);
let nn=!pr||2*kp>gk(&a.text).count();kp>0&&nn&&!a.text.contains(&0)}fn gk(text:&[u8])->impl Iterator<Item=&u8>{text.iter().filter(|&&d|!bk(d))}
fn dd(text:&[u8])->impl Iterator<Item=Option<u64>>+'_{let bo=text.split(|&d|bk(d)).filter(|word|!word.is_empty());bo.map(|word|{let DF{l,s}=cells::cm(word);
(s==word.len()).then_some(l)})}fn jj(a:&V)->u64{let text=&a.text[a.skip(0)..];let bx=&text[cells::cm(text).s..];(if kb(bx){dd(bx).count()}else{
gk(bx).count()})as u64}fn nr(g:&V,dn:Option<&V>)->bool{let is_square=|a:&V|{dd(&a.text).map(|number|number>Some(0)).eq([true;2])};if let Some(dn)=dn{
return is_square(g)&&is_square(dn);}let ek=dd(&g.text).try_fold(1,|ek,w|Some(w?.max(ek)));matches!(ek,Some(ek)if dd(&g.text).count()as u64>=2*ek)}
fn oq(ni:&V,row:&V)->bool{match dd(&row.text).next(){Some(Some(g@0..=1))=>{dd(&ni.text).eq((g..g+jj(row)).map(Some))}_=>false}}fn kb(row:&[u8])->bool{
const LV:usize=64;let qb=gk(row).take(LV);let qc=qb.map(|&d|match d{b'0'..=b'9'|b':'|b'@'=>2,_=>-i32::from(cells::bg(d).is_some())});qc.sum::<i32>()>=0}
struct DY<'a>{size:Option<usize>,ia:String,a:V,next:Option<V>,bx:&'a mut CZ}impl<'a>DY<'a>{fn find(mut a:V,mut next:Option<V>,bx:&'a mut CZ,)->Result<DY<'a>,String>{
let g=a.skip(0);let DF{l,s}=cells::cm(&a.text[g..]);let end=g+s;let ia=a.error(g,"");let mut size=Some(l.min(u32::MAX.into())as usize);let oa=|next:&V|{
let cells=jj(&a);l.checked_mul(l)==Some(cells)&&dd(&next.text).count()as u64!=cells+1};if end==a.text.len(){a=next.ok_or_else(||a.error(end,"the input ends after the size"))?;
next=bx.read()?;}else if s>0&&bk(a.text[end])&&next.iter().all(oa){a.text[..end].fill(b' ');}else{size=None;}if next.iter().any(|next|oq(&a,next)){
return Err(a.error(a.skip(0),cells::IU));}Ok(DY{size,ia,a,next,bx})}fn read<Cell>(mut self,dq:RangeInclusive<usize>,mut read_row:impl FnMut(&V,&mut Vec<Cell>)->Result<(),String>,)->Result<AN<Cell>,String>{
let mut cells:Vec<Cell> =Vec::new();if let Some(size)=self.size{self.jg(size,&dq)?;cells.reserve(size*size);}let mut bn:Option<marks::GS> =None;
marks::jd(&self.a,&mut bn)?;read_row(&self.a,&mut cells)?;let size=self.size.unwrap_or(cells.len());self.jg(size,&dq)?;let ny=cells.len()==size*size||(cells.len()>size&&self.next.is_none());
let width=if ny{size*size}else{size};self.jh(width,cells.len())?;while cells.len()<size*size{let jc=cells.len();self.a=match self.next{Some(next)=>next,None=>{
let cause=format!("the board ends after row {} of {size}",jc/size);return Err(self.a.error(self.a.text.len(),&cause));}};marks::jd(&self.a,&mut bn)?;
read_row(&self.a,&mut cells)?;self.next=self.bx.read()?;self.jh(width,cells.len()-jc)?;}match self.next{Some(jp)=>{let cause="data after the board; its answer or output goes in a file of its own";
Err(jp.error(jp.skip(0),cause))}None=>Ok(AN{size,cells})}}fn jg(&self,size:usize,dq:&RangeInclusive<usize>)->Result<(),String>{if dq.contains(&size){
return Ok(());}let(place,least,most)=(&self.ia,dq.start(),dq.end());Err(format!("{place}the size of this board must be from {least} to {most}"))}
fn jh(&self,width:usize,found:usize)->Result<(),String>{if found==width{return Ok(());}let cause=format!("expected {width} cells on this line, found {found}");
Err(self.a.error(self.a.text.len(),&cause))}}}mod cells{use std::iter;use crate::checkers::{CX,DG,CY,BZ};use crate::maxit::MAX_VALUE;use crate::text::{
V,bk};pub const IU:&str="the rows are numbered: remove the row and column numbers";pub struct DF{pub l:u64,pub s:usize}pub fn cm(text:&[u8])->DF{
let s=text.iter().take_while(|d|d.is_ascii_digit()).count();let append=|l:u64,d:&u8|l.min(MAX_VALUE.into())*10+u64::from(d-b'0');let l=text[..s].iter().fold(0,append);
DF{l,s}}pub fn pa(a:&V,cells:&mut Vec<i32>,ej:&mut bool,)->Result<(),String>{let text=&a.text[..];let mut aa=0;while aa<text.len(){while let Some(bf)=ot(&text[aa..]){
let l=|o:&[u8]|ba(o[0])*i32::from(o[1]-b'0');cells.extend(bf.chunks_exact(3).map(l));aa+=bf.len();}cells.extend(iter::from_fn(||pi(text,&mut aa)));
let g=a.skip(aa);let(l,end)=mh(a,g)?;if l==0&&*ej{return Err(a.error(g,"a second start cell: only one cell may be 0"));}*ej|=l==0;cells.push(l);
aa=end+1;}Ok(())}fn mh(a:&V,g:usize)->Result<(i32,usize),String>{let text=&a.text[..];let iy=g+usize::from(b"+-".contains(&text[g]));let DF{l,s}
=cm(&text[iy..]);let end=iy+s;if text[g..].starts_with(b"::")||text[g..].starts_with(b"@@"){let cause="solve takes full fields only; `check --complete` finishes positions";
Err(a.error(g,cause))}else if end<text.len()&&!bk(text[end]){Err(a.ig(end))}else if s==0{Err(a.ig(g))}else if l>MAX_VALUE.into(){Err(a.error(g,&format!("the value is past the limit of {MAX_VALUE}"),))}
else{Ok((l as i32*if text[g]==b'-'{-1}else{1},end))}}fn ot(text:&[u8])->Option<&[u8]>{const GP:&[u8;48]=b"+1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 ";
const LU:&[u8;48]=b"-9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 ";let bf=text.get(..GP.len())?;let is_bad=|at:usize|(bf[at]<GP[at])|(bf[at]>LU[at])|(bf[at]==b',');
let mg=(0..GP.len()).fold(0,|any,at|any|u8::from(is_bad(at)));(mg==0).then_some(bf)}fn ba(d:u8)->i32{i32::from(b',')-i32::from(d)}fn pi(text:&[u8],aa:&mut usize)->Option<i32>{
const FC:u64=0x0101_0101_0101_0101;let mut ap=[0;8];ap.copy_from_slice(text.get(*aa+1..*aa+9)?);let(ba,word)=(ba(text[*aa]),u64::from_le_bytes(ap));
let jl=(!word&(FC<<4)).trailing_zeros()/8*8;let fv=(word^(FC*u64::from(b'0'))).checked_shl(64-jl)?;let lx=(fv.wrapping_add(FC*6)|fv)&(FC*0xf0);
if lx!=0||ba*ba!=1||fv==0{return None;}let fy=(fv.wrapping_mul((10<<8)|1)>>8)&0x00ff_00ff_00ff_00ff;let nd=(fy.wrapping_mul((100<<16)|1)>>16)&0xffff_0000_ffff;
let mut hq=nd.wrapping_mul((10_000<<32)|1)>>32;let mut end=*aa+1+jl as usize/8;while*text.get(end)?!=b' '{let mp=char::from(text[end]).to_digit(10)?;
hq=Some(10*hq+u64::from(mp)).filter(|&l|l<=MAX_VALUE.into())?;end+=1;}*aa=end+1;Some(ba*hq as i32)}pub fn bg(d:u8)->Option<u8>{let mut ie=[CY,CX,DG,BZ].iter().copied();
ie.find(|bg|bg.eq_ignore_ascii_case(&d))}pub fn pd(a:&V,cells:&mut Vec<u8>)->Result<(),String>{let is_exact=|d:u8|(d==CY)|(d==CX)|(d==DG)|(d==BZ);
if a.text.iter().fold(1,|all,&d|all&u8::from(is_exact(d)))==1{cells.extend_from_slice(&a.text);return Ok(());}for(aa,&d)in a.text.iter().enumerate(){
if!bk(d){match bg(d){Some(bg)=>cells.push(bg),None if d.is_ascii_digit()&&aa==a.skip(0)=>{return Err(a.error(aa,IU));}None=>return Err(a.ig(aa))}
}}Ok(())}}mod checkers{use crate::grid::AN;pub const CY:u8=b'-';pub const CX:u8=b'+';pub const DG:u8=b'K';pub const BZ:u8=b'o';const LO:[[i16;
2];4]=[[-2,-2],[-2,2],[2,-2],[2,2]];#[derive(Clone,Copy,Debug,PartialEq,Eq,PartialOrd,Ord)]pub struct AG{pub row:u16,pub column:u16}impl AG{pub fn at(row:usize,column:usize)->AG{
AG{row:row as u16+1,column:column as u16+1}}fn lz(self,[dj,gc]:[i16;2])->AG{AG{row:(self.row as i16+dj)as u16,column:(self.column as i16+gc)as u16}
}fn ib(self,size:usize)->usize{usize::from(self.row/2)*(size/4+1)+usize::from(self.column/4)}}pub fn pm(board:&AN<u8>)->Option<Vec<AG>>{let mut bs=board.cells.chunks(board.size).enumerate();
let(row,cells)=bs.find(|(_,cells)|cells.contains(&BZ))?;let column=cells.iter().position(|&o|o==BZ)?;let fx=mo(&board.cells);let mut ke:Vec<DH> =[row+column,row+column+2].iter().filter_map(|sum|DH::new(board,(row+1)%2,sum%4,fx)).collect();
ke.sort_by_key(|oe|oe.cs);ke.into_iter().find_map(DH::qe)}fn mo(cells:&[u8])->usize{let count=|mj:&[u8]|->u8{mj.iter().map(|&o|u8::from(o==BZ)).sum()}
;cells.chunks(128).map(count).map(usize::from).sum()}struct DH{size:usize,cs:AG,hb:usize,cd:Vec<u8>}impl DH{fn new(board:&AN<u8>,parity:usize,sum:usize,fx:usize)->Option<DH>{
let size=board.size;let os=vec![CY;size];let ml=|row:usize|board.cells.chunks(size).nth(row).unwrap_or(&os);let opponent=|cells:&[u8],column:usize|u8::from(cells.get(column)==Some(&BZ));
let mut cd:Vec<u8> =vec![0;(size/2+1)*(size/4+1)];let mut cs:Option<AG> =None;let(mut jn,mut kj)=(0,0);for row in(parity..size).step_by(2){let[eb,cells,ed]=[row.wrapping_sub(1),row,row+1].map(ml);
let mw=(sum+4-row%4)%4;for column in(mw..size).step_by(4){let(kg,gc)=(column.wrapping_sub(1),column+1);let ja=[opponent(eb,kg),opponent(eb,gc),opponent(ed,kg),opponent(ed,gc),];
let bg=AG::at(row,column);cd[bg.ib(size)]=ja.iter().rfold(0,|bits,gu|2*bits+gu);let gz=usize::from(ja.iter().sum::<u8>());jn+=gz;if(gz==0)|(cells[column]==CX){
kj+=gz%2;}else if cells[column]==DG&&cs.is_none(){cs=Some(bg);}else{return None;}}if kj>1{return None;}}(jn==2*fx).then_some(DH{size,cs:cs?,hb:fx,cd}
)}fn qe(mut self)->Option<Vec<AG>>{let mut chain:Vec<AG> =vec![self.cs;self.hb+1];let(mut h,mut ho)=(0,self.hb);let mut da=self.cs;while h<ho{
let cd=&mut self.cd[da.ib(self.size)];if*cd==0{chain[ho]=da;ho-=1;h=h.checked_sub(1)?;da=chain[h];}else{let hm=cd.trailing_zeros()as usize;*cd^=1<<hm;
da=da.lz(LO[hm]);let fb=1<<(3-hm);self.cd[da.ib(self.size)]^=fb;h+=1;chain[h]=da;}}Some(chain)}}}mod cli{use std::env;use std::ffi::{OsStr,OsString}
;use std::io::{self,Write};use std::time::{Duration,Instant};use crate::board::{self,CW};use crate::grid::AN;use crate::{checkers,colours,maxit,output,text}
;const LN:&str="\
Print the best answer to a Maxit field or a checkers board

Usage: solve [FILE] [--echo] [--time-limit SECONDS] [--verbose]

  [FILE]                The board [default: standard input]
  --echo                Print the board before the answer, for `check`
  --time-limit SECONDS  Stop proving a Maxit score after this long [default: 2]
  --verbose             Give the score, bound and proof status on standard error
";
const LS:f64=1e9;struct FH{bp:Option<OsString>,bc:bool,cu:bool,gl:Duration}impl FH{fn parse(mut iz:impl Iterator<Item=OsString>)->Result<FH,String>{
let mut bd=FH{bp:None,bc:false,cu:false,gl:maxit::LM};while let Some(ec)=iz.next(){let word=ec.to_string_lossy();let np=word=="-"||!word.starts_with('-');
match word.split_once('=').unwrap_or((&word,"")){("--echo","")=>bd.bc=true,("--verbose","")=>bd.cu=true,("--time-limit","")=>{bd.gl=et(&iz.next().unwrap_or_default())?;
}("--time-limit",l)=>bd.gl=et(l.as_ref())?,_ if np&&bd.bp.is_none()=>bd.bp=Some(ec),_=>return Err(format!("unexpected argument {word:?}; see --help"))}
}Ok(bd)}}fn et(word:&OsStr)->Result<Duration,String>{match word.to_string_lossy().parse::<f64>(){Ok(et)if(0.0..=LS).contains(&et)=>{Ok(Duration::from_secs_f64(et))}
_=>Err(format!("--time-limit takes seconds, not {word:?}"))}}pub fn bf()->Result<(),String>{if env::args_os().any(|ec|ec=="--help"||ec=="-h"){
let _=io::stdout().write_all(LN.as_bytes());return Ok(());}let bd=FH::parse(env::args_os().skip(1))?;let bh=Instant::now()+bd.gl;let bp=bd.bp.as_deref().filter(|&name|name!="-");
let mut f=text::open(bp,bd.bc)?;let board=board::read(&mut f)?;let mt=io::stdout().write_all(&f.nj());let mf=mt.and_then(|()|match board{CW::Maxit(ce)=>me(&ce,bd.cu,bh),CW::Checkers(board)=>md(&board,bd.cu)}
);match mf{Err(error)if error.kind()!=io::ErrorKind::BrokenPipe=>{Err(format!("cannot write: {error}"))}_=>Ok(())}}pub fn eo(message:&str){let _=writeln!(io::stderr(),"solve: {message}");
}fn me(ce:&AN<i32>,cu:bool,bh:Instant)->io::Result<()>{let graph=maxit::U::new(ce);let ic=maxit::pn(&graph,bh);if cu||ic.ai>0{eo(&ic.ps(&graph));
}output::ab(ic.f(&graph),ce.size)}fn md(board:&AN<u8>,cu:bool)->io::Result<()>{if let Some(checkers::AG{row,column})=colours::my(board){eo(&format!("warning: the square at row {row}, column {column} is off its colour"));
}let li=checkers::pm(board);if cu{match&li{Some(chain)=>eo(&format!("jumps: {}",chain.len()-1)),None=>eo("proved impossible")}}match li{Some(chain)=>output::chain(&chain,board.size),None=>writeln!(io::stdout(),"impossible")}
}}mod colours{use crate::checkers::{CX,CY,AG};use crate::grid::AN;pub fn my(board:&AN<u8>)->Option<AG>{let(size,cells)=(board.size,&board.cells);
let empty=cells.iter().position(|&o|o==CY||o==CX)?;let oh=(empty/size+empty%size+usize::from(cells[empty]==CX))%2;let pt:Vec<bool> =(0..=size).map(|at|at%2==oh).collect();
for(row,cells)in cells.chunks(size).enumerate(){let mu=cells.iter().zip(&pt[row%2..]);let mut js=mu.map(|(&o,&nq)|(o==CY)!=nq);if js.clone().fold(0,|any,hc|any|u8::from(hc))==1{
let column=js.position(|hc|hc)?;return Some(AG::at(row,column));}}None}}mod grid{pub struct AN<Cell>{pub size:usize,pub cells:Vec<Cell>}}mod marks{
use crate::text::{V,bk};#[derive(Clone,Copy,PartialEq)]pub struct GS{em:usize,fl:usize}pub fn jd(a:&V,qa:&mut Option<GS>)->Result<(),String>{
if a.ft{return Ok(());}jf(a,b',',b" \t;|\"")?;jf(a,b' ',b",;|\"")?;let ng=a.text[a.skip(0)..].contains(&b' ');let count=|ai:&[u8],marks:&[u8]|ai.iter().filter(|d|marks.contains(d)).count();
let width=|ai:&[u8]|match count(ai,b",;|"){0 if!ng=>count(ai,b"\t"),marks=>marks};let(em,cells)=a.text.split_at(a.skip(0));let jw=cells.split(|&d|!bk(d)).filter(|ai|!ai.is_empty());
let fl=jw.clone().map(width).min().unwrap_or(0);let mut empty=jw.clone().find(|ai|count(ai,b",;|")>1||width(ai)>fl.max(1));let bn=GS{em:count(em,b",;|"),fl}
;let nu=bn.em>0&&cells[0]==b'0';if fl>0&&!nu&&*qa.get_or_insert(bn)!=bn{empty=empty.or(Some(em));}match empty{Some(ai)=>Err(a.error(a.kk(ai),"an empty cell: every cell needs a value",)),None=>Ok(())}
}fn jf(a:&V,br:u8,ov:&[u8])->Result<(),String>{let fz=a.text.split(|d|ov.contains(d));let fz=fz.filter(|er|er.iter().any(|&d|d!=br));if fz.clone().nth(1).is_none(){
return Ok(());}for er in fz{let mut dl=er.split(|&d|d==br).filter(|ei|!ei.is_empty());let bj=dl.next().unwrap_or(er);let cm=bj.len()-usize::from(b"+-".contains(&bj[0]));
let count=dl.clone().count();if count==0||!dl.clone().flatten().all(u8::is_ascii_digit){continue;}let cause=if cm<=3&&dl.all(|ei|ei.len()==3){
"a thousands mark: write each number as plain digits"}else if br==b','&&count==1&&er.last()!=Some(&br){"a decimal comma, or mixed separators: values are whole numbers"}
else{continue;};return Err(a.error(a.kk(bj)+bj.len(),cause));}Ok(())}}mod maxit{use std::time::{Duration,Instant};use self::bits::J;use self::flow::I;
pub use self::graph::U;use self::graph::B;use self::parity::{CK,DX};use self::paths::BB;pub const DV:usize=2000;pub const MAX_VALUE:u32=1_000_000_000;
pub const LM:Duration=Duration::from_secs(2);const LK:i64=4*(DV*DV)as i64*MAX_VALUE as i64;#[derive(Default)]pub struct DZ{ab:J,end:B,pub ai:i64}
impl DZ{fn score(&self,graph:&U)->i64{let mc=|from:B|->i64{let pu=graph.bu(from).filter(|&to|self.ab.get(from,graph.w(to)));pu.map(|to|graph.ak(from,to)).sum()}
;graph.f().map(mc).sum()}pub fn ps(&self,graph:&U)->String{let score=self.score(graph);let proof=match self.ai{0=>"proved optimal",_=>"not proved within --time-limit"}
;format!("score {score}, bound {}, {proof}",score+self.ai)}pub fn f<'a>(self,graph:&'a U)->impl Iterator<Item=B>+'a{trail::f(graph,self.ab,self.end)}
}#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct DU{q:i64,a:B}pub fn pn(graph:&U,bh:Instant)->DZ{let mut x=BB::new(graph);let mx=[graph.ey,graph.gh][graph.size%2];
let mut flow=balance::mi(graph,&mut x,mx);let mut bv=bv(&flow,&mut x);let mut ew=IW{x,bh,fk:DZ::default(),cb:None};while let Some(ef)=bv.pop(){
if Some(ef.q)<=ew.cb{continue;}flow.oo(ef.a);if let(Err(CA{q}),Some(score))=(ew.px(&mut flow,ef.q),ew.cb,){let mk=bv.iter().map(|m|m.q);ew.fk.ai=mk.fold(q.max(score),i64::max)-score;
break;}}ew.fk}fn bv(flow:&I,x:&mut BB)->Vec<DU>{let graph=flow.graph;if flow.end==graph.ey{return vec![DU{q:flow.q,a:flow.end}];}let ao=flow.q+flow.c[flow.end];
let mut bv:Vec<DU> =Vec::new();for(a,r)in x.mq(flow,flow.end){if a!=graph.ey{let q=ao-flow.c[a]-r;bv.push(DU{q,a});}}bv.sort_unstable();let nm=|ef:&DU|flow.by(ef.a).count()<2;
if let Some(ms)=bv.iter().rposition(nm){bv[ms..].rotate_left(1);}bv}struct CA{q:i64}struct IW{x:BB,bh:Instant,fk:DZ,cb:Option<i64>}impl IW{fn px(&mut self,flow:&mut I,q:i64)->Result<(),CA>{
if self.jz(){return Err(CA{q});}else if!balance::ks(flow,&mut self.x,self.cb){return Ok(());}self.jt(flow)}fn jt(&mut self,flow:&I)->Result<(),CA>{
let(end,q)=(flow.end,flow.q);let by=flow.by(end).count();if by==0{self.kd(q,flow.ab(),end);}else if let Some(hh)=self.nf(flow.clone(),by/4){self.jt(&hh).map_err(|_|CA{
q})?;}let dm=self.cb.map_or(LK,|score|q-score);if dm>0{let mut parity=DX::new(flow);let ow=parity.fill(dm,self.cb.and(Some(self.bh)));let q=q-parity.mn();
match ow{CK::Filled=>self.kd(q,parity.nk(),end),CK::Beaten=>{}CK::CA=>return Err(CA{q})}}Ok(())}fn nf<'a>(&mut self,mut flow:I<'a>,by:usize)->Option<I<'a>>{
while flow.by(flow.end).count()>by{let m=flow.by(flow.end).next()?;flow.oz(flow.end,m);if self.jz()||!balance::ks(&mut flow,&mut self.x,self.cb){
return None;}}Some(flow)}fn jz(&self)->bool{self.cb.is_some()&&Instant::now()>=self.bh}fn kd(&mut self,score:i64,ab:J,end:B){self.cb=Some(score);
self.fk=DZ{ab,end,ai:0};}}mod balance{use super::flow::I;use super::graph::{U,B};use super::paths::BB;use super::{prices,ties};const LR:usize=99;
pub fn mi<'a>(graph:&'a U,x:&mut BB,end:B)->I<'a>{let mut flow=I::new(graph,end,vec![0;graph.f().len()]);ties::drain(&mut flow);let mut ee=flow.c.clone();
let mut el=i32::MAX;let mut hp=0;let mut kx=0;while kw(&mut flow,x,None)==CL::Dear{lb(&mut flow,x);let cp:i32=flow.y.iter().map(|y|y.abs()).sum();
let qh=graph.f().len()/if hp>0&&kx<3{8}else{1};if hp<LR&&cp as usize>qh{if cp>el{ee.clone_from(&flow.c);kx+=1;}let og=of(&flow,&ee);ee=flow.c;
flow=og;hp+=1;}else{flow.ih(|_,_,_,_|());}el=cp;ties::drain(&mut flow);}flow}pub fn ks(flow:&mut I,x:&mut BB,gm:Option<i64>)->bool{loop{match kw(flow,x,gm){
CL::Balanced=>return Some(flow.q)>gm,CL::Stuck=>return false,CL::Dear=>{lb(flow,x);flow.ih(|_,_,_,_|());ties::drain(flow);}}}}#[derive(PartialEq)]enum CL{
Balanced,Dear,Stuck}fn kw(flow:&mut I,x:&mut BB,gm:Option<i64>)->CL{let f=flow.graph.f().len();let mb=flow.graph.size.pow(2)/4+10_000;let mut il=0;
while let Some(ad)=(il..f).chain(0..il).find(|&a|flow.y[a]>0){if x.eh>mb{x.eh=0;return CL::Dear;}let dm=gm.map(|score|flow.q-score);match x.n(flow,ad,dm){
Some(n)=>flow.kq(&n),None=>return CL::Stuck}il=ad+1;}CL::Balanced}fn lb(flow:&mut I,x:&mut BB){let ex:Vec<B> =flow.graph.f().filter(|&a|flow.y[a]>0).collect();
x.pv(flow,&ex);x.eh=0;}fn of<'a>(flow:&I<'a>,ee:&[i64])->I<'a>{let gi=flow.c.iter().zip(ee);let gi:Vec<i64> =gi.map(|(now,ha)|now-ha).collect();
let(bl,cf)=prices::lf(&gi,prices::IV);let ma=flow.c.iter().zip(gi).map(|(now,bt)|now+bt.clamp(bl,cf)-bl).collect();I::new(flow.graph,flow.end,ma)}
}mod bits{use std::{array,iter};#[derive(Clone,Default)]pub struct J{ci:usize,bo:Vec<u64>}impl J{pub fn new(bs:usize,gy:usize)->J{let ci=(gy-1)/64+1;
let bo=vec![0;bs*ci];J{ci,bo}}pub fn row(&self,row:usize)->&[u64]{&self.bo[row*self.ci..][..self.ci]}pub fn hx(&mut self,row:usize)->&mut[u64]{
&mut self.bo[row*self.ci..][..self.ci]}pub fn count(&self,row:usize)->usize{self.row(row).iter().map(|word|word.count_ones()as usize).sum()}pub fn get(&self,row:usize,column:usize)->bool{
(self.bo[row*self.ci+column/64]>>(column%64))&1==1}pub fn z(&mut self,row:usize,column:usize,l:bool){let word=&mut self.bo[row*self.ci+column/64];
*word=(*word&!(1<<(column%64)))|(u64::from(l)<<(column%64));}pub fn br(&mut self,row:usize,t:&[i32],test:impl Fn(i32)->bool){let bits:[u32;32]=array::from_fn(|w|1<<w);
let half=|t:&[i32]|{let ly=|all:u32,(&l,&gu):(&i32,&u32)|all|if test(l){gu}else{0};u64::from(t.iter().zip(&bits).fold(0,ly))};for(word,t)in self.hx(row).iter_mut().zip(t.chunks(64)){
*word=match t.len(){64=>half(&t[..32])|(half(&t[32..])<<32),_=>half(t)|(half(t.get(32..).unwrap_or(&[]))<<32)};}}}pub fn fw(w:usize,mut word:u64)->impl Iterator<Item=usize>{
iter::from_fn(move||{let column=w*64+word.trailing_zeros()as usize;word&=word.checked_sub(1)?;Some(column)})}}mod flow{use super::bits::{self,J}
;use super::graph::{U,B};use super::prices::{self,DI};const FG:usize=16;#[derive(Clone,Copy)]pub struct GQ{pub to:u32,pub ak:i32}#[derive(Clone)]pub struct I<'a>{
pub graph:&'a U<'a>,pub end:B,pub ah:J,gt:Vec<(B,B)>,pub y:Vec<i32>,pub c:Vec<i64>,pub q:i64,pub ties:J,pub ac:Vec<Vec<GQ>>,pub fr:Vec<i64>,windows:Vec<i32>}
impl<'a>I<'a>{pub fn new(graph:&'a U,end:B,prices:Vec<i64>)->I<'a>{let(size,f)=(graph.size,graph.f().len());let mut flow=I{graph,end,ah:J::new(f,size),gt:Vec::new(),y:vec![0;
f],c:prices::hh(graph,prices),q:0,ties:J::new(f,size),ac:vec![Vec::new();f],fr:vec![0;f],windows:Vec::new()};flow.windows=vec![prices::lg(graph,&flow.c,FG);
f];let mut jv=J::new(1,size);flow.ih(|flow,a,au,c|{flow.ah.br(a,au,|ep|ep>c);jv.br(0,graph.bi(a),|ak|ak>0);flow.y[a]=size as i32;for(at,ah)in flow.ah.hx(a).iter_mut().enumerate(){
*ah|=flow.ties.row(a)[at]&jv.row(0)[at];flow.y[a]-=2*ah.count_ones()as i32;}});let(row,column)=(graph.gh,graph.ey);for(from,to)in[(row,column),(column,row)]{
flow.y[from]+=if flow.cq(from,to){1}else{-1};flow.jb(from,to);}flow.y[row]+=1;flow.y[end]-=1;flow}pub fn ih(&mut self,mut visit:impl FnMut(&mut Self,B,&[i32],i32)){
let graph=self.graph;let ch=DI::new(&self.c);let mut au:Vec<i32> =Vec::new();let mut ac=J::new(1,graph.size);for a in graph.f(){let c=self.c[a]-ch.au(graph,a,&mut au);
let im=c as i32;self.ties.br(a,&au,|ep|ep==im);if!ch.is_exact||c!=im.into(){for to in graph.bu(a){self.ties.z(a,graph.w(to),self.hv(a,to)==0);
}}let av=self.mz(a,&au,im,&mut ac);self.fr[a]=self.c[a]-i64::from(av);self.oj(a,if av>0{ac.row(0)}else{&[]});visit(self,a,&au,prices::hy(c));
}}fn mz(&mut self,a:B,au:&[i32],c:i32,ac:&mut J)->i32{const IT:i32=1<<30;let(least,most)=(FG/2,FG*4);if self.ties.count(a)>most{return 0;}let av=&mut self.windows[a];
let(mut lc,mut gn)=(0,IT);loop{*av=(*av).clamp(1,gn-1);let(ol,width)=(c.wrapping_sub(*av-1),2**av as u32-1);ac.br(0,au,|ep|{(ep.wrapping_sub(ol)as u32)<width}
);match ac.count(0){count if count>most&&*av>1=>gn=*av,count if count<least.min(au.len())&&*av<gn/4=>{lc=*av}_=>return*av}*av=if gn==IT{*av*4}
else{lc.max(*av/4)};}}fn oj(&mut self,a:B,cells:&[u64]){let(bi,g)=(self.graph.bi(a),self.graph.bu(a).start);self.ac[a].clear();self.ac[a].reserve(FG*3/2);
for(at,&word)in cells.iter().enumerate(){self.ac[a].extend(bits::fw(at,word).map(|o|GQ{to:(g+o)as u32,ak:bi[o]}));}}pub fn cq(&self,from:B,to:B)->bool{
self.ah.get(from,self.graph.w(to))}pub fn by(&self,a:B)->impl Iterator<Item=B>+'_{let nz=move|&to:&B|!self.cq(a,to)&&!self.cq(to,a);self.graph.bu(a).filter(nz)}
pub fn ab(&self)->J{let mut ab=self.ah.clone();for&(from,to)in&self.gt{ab.z(from,self.graph.w(to),false);}ab}fn hv(&self,from:B,to:B)->i64{self.graph.ak(from,to)+self.c[to]-self.c[from]}
fn jb(&mut self,from:B,to:B){self.ah.z(from,self.graph.w(to),true);self.gt.push((from,to));}fn pe(&mut self,from:B,to:B){self.ah.z(from,self.graph.w(to),false);
let(ak,to)=(self.graph.ak(from,to)as i32,to as u32);let ac=&mut self.ac[from];if self.c[from]>self.fr[from]&&ac.iter().all(|ac|ac.to!=to){ac.push(GQ{
to,ak});}}fn push(&mut self,from:B,to:B){if self.cq(to,from){self.pe(to,from);}else{self.ah.z(from,self.graph.w(to),true);}self.y[from]-=1;self.y[to]+=1;
}pub fn kq(&mut self,n:&[B]){let na=self.y[n[0]]>1&&self.y[n[n.len()-1]]< -1&&n.windows(2).all(|bt|self.cq(bt[1],bt[0]));for _ in 0..1+usize::from(na){
for bt in n.windows(2){self.push(bt[0],bt[1]);}}}pub fn oz(&mut self,from:B,to:B){self.push(from,to);self.jb(to,from);}pub fn oo(&mut self,to:B){
self.y[self.end]+=1;self.y[to]-=1;self.q+=self.c[self.end]-self.c[to];self.end=to;}}}mod graph{use std::array;use std::ops::Range;use super::bits::{
self,J};use crate::grid::AN;pub type B=usize;pub struct U<'a>{pub size:usize,pub gh:B,pub ey:B,ku:&'a[i32],fo:Vec<i32>}impl U<'_>{pub fn new(ce:&AN<i32>)->U<'_>{
const DT:usize=8;let(size,cells)=(ce.size,&ce.cells);let mut fo:Vec<i32> =vec![0;size*size+DT];for h in(0..size).step_by(DT).rev(){let bs:[&[i32];
DT]=array::from_fn(|row|&cells[(h+row)%size*size..][..size]);for column in 0..size{let bi:[i32;DT]=array::from_fn(|row|-bs[row][column]);fo[column*size+h..][..DT].copy_from_slice(&bi);
}}let start=cells.iter().position(|&l|l==0).unwrap_or(0);U{size,gh:start/size,ey:size+start%size,ku:cells,fo}}pub fn f(&self)->Range<B>{0..2*self.size}
pub fn bi(&self,a:B)->&[i32]{let af=[self.ku,&self.fo][self.af(a)];&af[self.w(a)*self.size..][..self.size]}pub fn ak(&self,from:B,to:B)->i64{
self.bi(from)[self.w(to)].into()}pub fn af(&self,a:B)->usize{usize::from(a>=self.size)}pub fn w(&self,a:B)->usize{a-self.af(a)*self.size}pub fn bu(&self,a:B)->Range<B>{
let g=(1-self.af(a))*self.size;g..g+self.size}pub fn hz(&self,test:impl Fn(B)->bool)->J{let mut z=J::new(2,self.size);for a in self.f(){self.es(&mut z,a,test(a));
}z}pub fn es(&self,z:&mut J,a:B,ns:bool){z.z(self.af(a),self.w(a),ns);}pub fn ju(&self,z:&J,a:B,cells:impl Iterator<Item=u64>,)->Option<B>{let mut bo=cells.zip(z.row(1-self.af(a))).enumerate();
let o=bo.find_map(|(at,(cells,z))|bits::fw(at,cells&z).next())?;Some(self.bu(a).start+o)}}}mod parity{use std::iter;use std::time::Instant;use super::bits::J;
use super::flow::I;use super::graph::{U,B};#[derive(Clone,Copy,PartialEq)]struct K{a:B,m:B,cr:bool}impl K{fn bw(a:B)->K{K{a,m:a,cr:true}}}type AW=usize;
#[derive(Clone,Default)]struct DW{c:i64,ay:i64,entry:Option<K>,be:Option<AW>,f:usize,ao:Option<K>,aq:Vec<(AW,K)>}pub enum CK{Filled,Beaten,CA}
pub struct DX<'a>{flow:&'a I<'a>,graph:&'a U<'a>,end:B,bm:J,he:Vec<K>,bw:Vec<B>,p:Vec<DW>,hf:Vec<AW>,h:Vec<AW>,fm:Vec<i64>,next:Vec<Option<(i64,K)>>,dr:Vec<B>,al:i64}
impl<'a>DX<'a>{pub fn new(flow:&'a I<'a>)->DX<'a>{let(graph,end,f)=(flow.graph,flow.end,flow.c.len());let ar=|c:&i64|DW{c:2*(c-flow.c[end]),f:1,..DW::default()}
;let bw:Vec<B> =flow.by(end).collect();let mut bm=flow.ab();for&a in&bw{bm.z(a,graph.w(end),true);}DX{flow,graph,end,bm,he:Vec::new(),bw,p:flow.c.iter().map(ar).collect(),hf:Vec::new(),h:graph.f().collect(),fm:vec![0;
f],next:vec![None;f],dr:Vec::new(),al:0}}pub fn fill(&mut self,dm:i64,bh:Option<Instant>)->CK{let ct=2*dm-1;while let Some(&gd)=self.bw.last(){
if self.al>=ct{return CK::Beaten;}else if bh.iter().any(|&bh|Instant::now()>=bh){return CK::CA;}self.x(gd,ct);}CK::Filled}pub fn mn(&self)->i64{
(self.al+1)/2}pub fn nk(mut self)->J{for K{a,m,..}in self.he{let(la,fj)=(self.graph.w(m),self.graph.w(a));if self.bm.get(a,la)&&self.bm.get(m,fj){
self.bm.z(a,la,false);self.bm.z(m,fj,false);}}self.bm}fn x(&mut self,gd:B,ct:i64){self.ou();self.p.iter_mut().for_each(|ar|ar.ay=0);self.next.fill(None);
self.dr.clear();self.jo(K::bw(gd));loop{let mut ok=self.bw.iter().map(|&a|K::bw(a));if let Some(e)=ok.find(|&e|self.hl(e)){self.bw.retain(|&a|a!=gd&&a!=e.a);
return self.nb(e);}while let Some(a)=self.dr.pop(){self.scan(a);}let dk=self.next.iter().enumerate();let po=dk.filter_map(|(a,next)|Some((next.as_ref()?.0,a))).min();
let pl=self.p[self.h.len()..].iter().filter(|ar|ar.ay<0);let kz=pl.map(|ar|self.al-ar.c).fold(ct,i64::min);match po{Some((al,a))if al<kz=>{self.ky(al);
self.nc(a);}_=>return self.ky(kz)}}}fn ky(&mut self,al:i64){let bt=al-self.al;if bt>0{self.al=al;for ar in&mut self.p{ar.c-=bt*ar.ay;}for(a,&h)in self.h.iter().enumerate().filter(|&(a,&h)|h!=a){
self.fm[a]-=bt*self.p[h].ay;}}}fn nc(&mut self,a:B){if let Some((_,ax))=self.next[a].take(){let co=self.de(ax);let(from,to)=(self.h[ax.a],self.h[co.a]);
if self.p[to].ay==0{return self.jo(co);}else if from!=to||from==a{self.pk(ax);}self.dr.push(a);}}fn jo(&mut self,e:K){let id=self.h[e.a];self.p[id].ay=-self.ba(id,e);
self.p[id].entry=Some(e);for a in self.graph.f().filter(|&a|self.h[a]==id).collect::<Vec<B>>(){self.next[a]=None;self.dr.push(a);}}fn scan(&mut self,a:B){
let from=self.h[a];for(m,&ak)in self.graph.bu(a).zip(self.graph.bi(a)){let to=self.h[m];let ka=m==self.end;let is_pinned=||self.flow.cq(a,m)&&self.flow.cq(m,a);
if ak==0||to==from||(ka&&(from!=a||is_pinned())){continue;}let pj=self.p[a].c-self.p[m].c-2*i64::from(ak);for cr in[true,false]{let e=K{a,m,cr}
;if!self.hl(e){continue;}let co=self.de(e);let gg=self.ba(a,e)*pj+self.ba(from,e)*self.fm[a]+self.ba(to,co)*self.fm[m];let(jx,qd)=match self.p[to].ay{
_ if ka=>(a,gg),0=>(m,gg),_ if!self.hl(co)=>continue,_ if self.p[to].f<self.p[from].f=>(m,gg/2),_=>(a,gg/2)};let jm=self.al+qd;if self.next[jx].iter().all(|&(ob,_)|jm<ob){
self.next[jx]=Some((jm,e));}}}}fn de(&self,K{a,m,cr}:K,)->K{let(a,m)=if m==self.end{(a,m)}else{(m,a)};K{a,m,cr:!cr}}fn hr(&self,e:K)->(B,usize){
let(from,to)=if e.cr{(e.a,e.m)}else{(e.m,e.a)};(from,self.graph.w(to))}fn ba(&self,id:AW,e:K)->i64{let(from,o)=self.hr(e);let nv=match self.p[id].ao{
Some(ao)=>e!=ao,None=>e==K::bw(e.a)||self.bm.get(from,o)!=e.cr};2*i64::from(nv)-1}fn hl(&self,e:K)->bool{let id=self.h[e.a];self.ba(id,e)==self.p[id].ay}
fn fb(&self,a:B)->Vec<K>{let entry=|a:B|self.p[self.h[a]].entry;let ha=|e:&K|entry(e.m).filter(|_|e.m!=e.a);iter::successors(entry(a),ha).collect()}
fn pk(&mut self,ax:K){let mut dj=self.fb(ax.a);let mut up=self.fb(self.de(ax).a);let mut ao:Option<K> =None;while!dj.is_empty()&&dj.last()==up.last(){
ao=dj.pop();up.pop();}let oi=dj.iter().rev().map(|&e|self.de(e)).chain([ax]).chain(up);let aq:Vec<(AW,K)> =oi.map(|e|(self.h[e.a],e)).collect();
let id=self.hf.pop().unwrap_or(self.p.len());for&(ae,_)in&aq{self.p[ae].be=Some(id);}let mut f=0;for(a,h)in self.h.iter_mut().enumerate(){let ae=&self.p[*h];
if ae.be.is_some(){if*h==a||ae.ay<0{self.dr.push(a);}*h=id;f+=1;}}for&(ae,_)in&aq{self.p[ae].ay=0;}self.p.resize(self.p.len().max(id+1),DW::default());
self.p[id]=DW{c:0,ay:1,entry:ao,be:None,f,ao,aq};}fn ou(&mut self){let mut ht:Vec<AW> =self.h.clone();ht.sort_unstable();ht.dedup();let mut hu:Vec<(AW,AW)> =ht.iter().map(|&id|(id,id)).collect();
while let Some((id,h))=hu.pop(){let ar=&mut self.p[id];if id==h{ar.be=None;}if id<self.h.len(){self.h[id]=h;}else if id==h&&ar.c==0{hu.extend(ar.aq.drain(..).map(|(ae,_)|(ae,ae)));
self.hf.push(id);}else{hu.extend(ar.aq.iter().map(|&(ae,_)|(ae,h)));}}}fn nb(&mut self,last:K){let mut n=self.fb(last.a);n.pop();let pw=n.iter().flat_map(|&e|[e,self.de(e)]).chain([last]);
let mut fa:Vec<(AW,K)> =pw.map(|e|(self.h[e.a],e)).collect();fa.retain(|&visit|self.kc(visit));while let Some((id,ax))=fa.pop(){self.oy(id,ax,&mut n,&mut fa);
}for&e in&n{let(from,o)=self.hr(e);let lh=self.bm.get(from,o);self.bm.z(from,o,!lh);if e.m==self.end{let(from,o)=self.hr(self.de(e));self.bm.z(from,o,lh);
}}self.he.append(&mut n);}fn kc(&self,(id,e):(AW,K))->bool{self.p[id].ao.iter().any(|&ao|ao!=e)}fn oy(&mut self,id:AW,ax:K,n:&mut Vec<K>,fa:&mut Vec<(AW,K)>,){
let mut ae=ax.a;while let Some(be)=self.p[ae].be.filter(|&be|be!=id){ae=be;}let aq=&self.p[id].aq;let place=aq.iter().take_while(|en|en.0!=ae).count();
let ne=self.ba(ae,aq[place].1)==self.ba(ae,ax);let mut ki:Vec<(AW,K)> =vec![(ae,ax)];for w in if ne{0..place}else{place..aq.len()}{let(en,next)=(aq[w],aq[(w+1)%aq.len()].0);
n.push(en.1);ki.extend([en,(next,self.de(en.1))]);}fa.extend(ki.into_iter().filter(|&visit|self.kc(visit)));self.p[id].aq.rotate_left(place);
self.p[id].ao=Some(ax);}}}mod paths{use std::cmp::Reverse;use std::collections::BinaryHeap;use std::iter;use super::DV;use super::bits::{self,J}
;use super::flow::I;use super::graph::{U,B};const EA:i64=i64::MAX/4;#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct AM(i64);impl AM{const FD:i64=(2*DV).next_power_of_two()as i64;
const IQ:u32=AM::FD.trailing_zeros()+1;fn ev(r:i64,a:B)->AM{AM((r<<AM::IQ)|a as i64)}fn ge(r:i64,a:B)->AM{AM(AM::ev(r,a).0|AM::FD)}fn r(self)->i64{
self.0>>AM::IQ}fn no(self)->bool{self.0&AM::FD!=0}fn a(self)->B{(self.0%AM::FD)as B}}#[derive(Default)]pub struct BB{r:Vec<i64>,be:Vec<B>,dp:Vec<B>,go:J,dk:BinaryHeap<Reverse<AM>>,bq:i64,db:i64,gj:bool,ij:Option<B>,pub eh:usize}
impl BB{pub fn new(graph:&U)->BB{BB{r:vec![EA;graph.f().len()],be:vec![0;graph.f().len()],go:graph.hz(|_|true),..BB::default()}}pub fn n(&mut self,flow:&mut I,ad:B,ct:Option<i64>)->Option<Vec<B>>{
self.gj=true;self.bf(flow,&[ad],ct.unwrap_or(EA));let fj=|&a:&B|(a!=ad).then_some(self.be[a]);let mut n:Vec<B> =iter::successors(Some(self.ij?),fj).collect();
n.reverse();self.kt(flow,self.db);Some(n)}pub fn pv(&mut self,flow:&mut I,ex:&[B]){self.gj=false;self.bf(flow,ex,EA);let mv=self.dp.last().map_or(0,|&a|self.r[a]);
self.kt(flow,mv);}pub fn mq(&mut self,flow:&I,ad:B)->Vec<(B,i64)>{self.gj=false;self.bf(flow,&[ad],EA);self.dp.iter().map(|&a|(a,self.r[a])).collect()}
fn kt(&self,flow:&mut I,s:i64){for&a in&self.dp{let jr=s-self.r[a];flow.c[a]-=jr;flow.q-=jr*i64::from(flow.y[a]);}}fn bf(&mut self,flow:&I,ex:&[B],ct:i64){
self.r.fill(EA);for a in self.dp.drain(..){flow.graph.es(&mut self.go,a,true);}self.dk.clear();self.bq=0;self.db=ct;self.ij=None;for&ad in ex{
self.hj(flow,ad,ad,0);}let mut kv=0;while self.bq<self.db{if let Some(&a)=self.dp.get(kv){kv+=1;self.ph(flow,a);continue;}let cn=match self.dk.pop(){
Some(Reverse(cn))if cn.r()<self.db=>cn,_=>return};self.bq=cn.r();if cn.no(){self.ge(flow,cn.a());}else if self.bq==self.r[cn.a()]{self.ev(flow.graph,cn.a());
}}}fn ph(&mut self,flow:&I,a:B){let(bq,c)=(self.bq,flow.c[a]);for ac in&flow.ac[a]{let to=ac.to as B;let al=c-flow.c[to]-i64::from(ac.ak);let hw=self.r[to].min(self.db)-bq;
if(al as u64)<hw.max(0)as u64&&!flow.cq(a,to){self.hj(flow,a,to,bq+al);}}let co=bq+c-flow.fr[a];if co<=bq{self.ge(flow,a);}else{self.dk.push(Reverse(AM::ge(co,a)));
}}fn ge(&mut self,flow:&I,a:B){let(bi,g)=(flow.graph.bi(a),flow.graph.bu(a).start);let ao=self.r[a]+flow.c[a];for(at,ah)in flow.ah.row(a).iter().enumerate(){
self.eh+=2;for o in bits::fw(at,self.go.row(flow.graph.af(g))[at]&!ah){self.eh+=1;let to=g+o;let r=ao-flow.c[to]-i64::from(bi[o]);if r<self.r[to].min(self.db){
self.hj(flow,a,to,r);}}}}fn hj(&mut self,flow:&I,from:B,to:B,r:i64){self.r[to]=r;self.be[to]=from;if self.gj&&flow.y[to]<0{self.ij=Some(to);self.db=r;
}else if r==self.bq{self.ev(flow.graph,to);}else{self.dk.push(Reverse(AM::ev(r,to)));}}fn ev(&mut self,graph:&U,a:B){graph.es(&mut self.go,a,false);
self.dp.push(a);}}}mod prices{use super::MAX_VALUE;use super::graph::{U,B};const FI:i64=1_100_000_000;const FF:i64=FI+MAX_VALUE as i64;pub const IV:usize=64;
pub struct DI{gx:[i64;2],prices:Vec<i32>,pub is_exact:bool}impl DI{pub fn new(prices:&[i64])->DI{let mut ch=DI{gx:[0;2],prices:Vec::new(),is_exact:true}
;for(af,prices)in prices.chunks(prices.len()/2).enumerate(){let cc=cc(prices,usize::MAX);ch.gx[af]=cc;ch.prices.extend(prices.iter().map(|c|(c-cc)as i32));
ch.is_exact&=prices.iter().all(|c|(c-cc).abs()<=FI);}ch}pub fn au(&self,graph:&U,a:B,au:&mut Vec<i32>)->i64{let ab=graph.bi(a).iter().zip(&self.prices[graph.bu(a)]);
au.clear();au.extend(ab.map(|(ak,&c)|ak.wrapping_add(c)));self.gx[1-graph.af(a)]}}pub fn lf(t:&[i64],ik:usize)->(i64,i64){let(mut t,jk)=(t.to_vec(),t.len()/ik);
let bl=*t.select_nth_unstable(jk).1;let last=t.len()-1;(bl,*t.select_nth_unstable(last-jk).1)}fn cc(prices:&[i64],ik:usize)->i64{let(bl,cf)=lf(prices,ik);
(bl+cf)/2}fn ji(prices:&mut[i64]){let cc=cc(prices,IV);for c in prices{*c=(*c).clamp(cc-FI,cc+FI);}}pub fn hy(c:i64)->i32{c.clamp(-FF-1,FF+1)as i32}
pub fn lg(graph:&U,prices:&[i64],ga:usize)->i32{const GR:usize=4;let fq=|fq:usize|{let row=fq/GR;let column=(fq.wrapping_mul(0x9e37_79b9)>>12)%graph.size;
let hv=graph.ak(row,graph.size+column)+prices[graph.size+column]-prices[row];hy(hv.abs())};let mut pf:Vec<i32> =(0..GR*graph.size).map(fq).collect();
*pf.select_nth_unstable(GR*ga.min(graph.size-1)).1}pub fn hh(graph:&U,mut prices:Vec<i64>)->Vec<i64>{const LT:usize=40;let(size,ga)=(graph.size,graph.size.min(16));
ji(&mut prices[size..]);let mut t:Vec<i32> =Vec::new();let mut el=0;for ii in 0..LT{let bn=2.0*f64::from(lg(graph,&prices,ga))/ga as f64;let mut cp=0;
let ch=DI::new(&prices);let g=ii%2*size;let af=&mut prices[g..][..size];for(a,c)in(g..).zip(af.iter_mut()){let km=ch.au(graph,a,&mut t);let az=hy(*c-km);
let eg=eg(&t,az);cp+=eg.unsigned_abs()as usize;*c=km+i64::from(on(&t,az.into(),eg,bn));}ji(af);let nl=ii>0&&cp<=size;let nh=ii>2&&cp>el/10*9;
if nl||nh{break;}el=cp;}prices}fn eg(t:&[i32],az:i32)->i64{let(mut eb,mut ed)=(0,0);for&l in t{eb+=i32::from(l>az);ed+=i32::from(l<az);}let half=(t.len()as i32+1)/2;
i64::from((eb-half).max(0)-(ed-half).max(0))}fn on(t:&[i32],mut az:i64,mut dc:i64,mut bn:f64)->i32{let(mut bl,mut cf)=(-FF,FF);while dc!=0&&bl<cf{
if dc>0{bl=cf.min(az+1);}else{cf=bl.max(az-1);}az+=(dc as f64*bn)as i64+dc.signum();if az<bl||az>cf{az=(bl+cf)/2;}let od=dc;dc=eg(t,az as i32);
let qg=2*dc/od>0;if qg{bn=(2.0*bn+0.01).min(1e9);}}az as i32}}mod ties{use std::mem;use super::bits::{self,J};use super::flow::I;use super::graph::B;
pub fn drain(flow:&mut I){while let Some(mut cg)=cg(flow){for ad in flow.graph.f(){mr(flow,&mut cg,ad);}}}fn mr(flow:&mut I,cg:&mut[J],ad:B){
let graph=flow.graph;let mut n:Vec<B> =vec![ad];while flow.y[ad]>0&&!n.is_empty(){let a=n[n.len()-1];if flow.y[a]<0{flow.kq(&n);n.truncate(1);
}else if let Some(next)=graph.ju(&cg[n.len()],a,kl(flow,a)){n.push(next);}else{n.pop();graph.es(&mut cg[n.len()],a,false);}}}fn kl<'a>(flow:&'a I,a:B)->impl Iterator<Item=u64>+'a{
let bo=flow.ties.row(a).iter().zip(flow.ah.row(a));bo.map(|(ties,ah)|ties&!ah)}fn cg(flow:&I)->Option<Vec<J>>{let graph=flow.graph;let has_surplus=|a:B|flow.y[a]>0;
let mut hg:Vec<B> =graph.f().filter(|&a|has_surplus(a)).collect();let mut eu=graph.hz(has_surplus);let mut cg:Vec<J> =vec![eu.clone()];let mut kr=false;
while!hg.is_empty(){let mut kf=J::new(2,graph.size);for a in mem::take(&mut hg){kr|=flow.y[a]<0;let g=graph.bu(a).start;let af=graph.af(g);for(at,(open,eu))in kl(flow,a).zip(eu.hx(af)).enumerate(){
for o in bits::fw(at,open&!*eu){hg.push(g+o);kf.z(af,o,true);}*eu|=open;}}cg.push(kf);}kr.then_some(cg)}}mod trail{use std::iter;use super::bits::J;
use super::graph::{U,B};#[derive(Clone,Default)]struct Cursor{word:u64,hd:u16,hs:u16,hn:Option<u16>}pub fn f<'a>(graph:&'a U,mut ab:J,end:B)->impl Iterator<Item=B>+'a{
let mut fp=pg(graph,&mut ab,end);let mut a=graph.gh;iter::from_fn(move||{let aj=&mut fp[a];while aj.word==0{if let Some(&word)=ab.row(a).get(usize::from(aj.hs)){
aj.hd=graph.bu(a).start as u16+aj.hs*64;aj.word=word;aj.hs+=1;}else{aj.hd=aj.hn.take()?;aj.word=1;}}a=usize::from(aj.hd)+aj.word.trailing_zeros()as usize;
aj.word&=aj.word-1;Some(a)})}fn pg(graph:&U,ab:&mut J,end:B)->Vec<Cursor>{let mut fp:Vec<Cursor> =vec![Cursor::default();graph.f().len()];let mut ld=graph.hz(|a|a==end);
let mut hi=true;while hi{hi=false;for(a,aj)in fp.iter_mut().enumerate(){if a==end||aj.hn.is_some(){continue;}if let Some(to)=graph.ju(&ld,a,ab.row(a).iter().copied()){
ab.z(a,graph.w(to),false);graph.es(&mut ld,a,true);aj.hn=Some(to as u16);hi=true;}}}fp}}}mod output{use std::io::{self,Write};use crate::checkers::AG;
const CV:usize=1<<16;const FE:usize=8;struct CJ{ap:[u8;FE],s:usize}impl CJ{fn new(number:usize,gf:u8)->CJ{let mut ap=[gf;FE];let _=write!(&mut ap[..],"{number}");
let cm=ap.iter().filter(|&&d|d!=gf).count();CJ{ap,s:cm+1}}}pub fn ab(f:impl Iterator<Item=usize>,size:usize)->io::Result<()>{let pp=|a:usize|CJ::new(a%size,b' ');
let oc:Vec<CJ> =(0..2*size).map(pp).collect();lj(f.map(|a|[&oc[a]]))}pub fn chain(ie:&[AG],size:usize)->io::Result<()>{let spell_all=|gf:u8|->Vec<CJ>{
(0..=size).map(|number|CJ::new(number,gf)).collect()};let(bs,gy)=(spell_all(b' '),spell_all(b'\n'));lj(ie.iter().map(|bg|{[&bs[usize::from(bg.row)],&gy[usize::from(bg.column)],]}
))}fn lj<'a,const IR:usize>(dl:impl Iterator<Item=[&'a CJ;IR]>,)->io::Result<()>{let mut gv=[0;CV];let mut ds=0;for ei in dl{if ds>CV-IR*FE{io::stdout().write_all(&gv[..ds])?;
ds=0;}for ay in ei{gv[ds..][..FE].copy_from_slice(&ay.ap);ds+=ay.s;}}io::stdout().write_all(&gv[..ds.saturating_sub(1)])?;writeln!(io::stdout())}
}mod text{use std::ffi::OsStr;use std::fs::File;use std::io::{self,BufRead,BufReader,Cursor,Read};const LQ:u64=256<<20;const IS:u64=64<<20;const CV:usize=1<<15;
pub fn bk(d:u8)->bool{b" \t\r\n,;|\"\x1a".contains(&d)}pub struct V{pub number:usize,pub text:Vec<u8>,pub ft:bool}impl V{pub fn error(&self,aa:usize,cause:&str)->String{
format!("line {}, column {}: {cause}",self.number,aa+1)}pub fn ig(&self,aa:usize)->String{let bj:Vec<u8> =self.text[aa..].iter().take(4).copied().collect();
let character=String::from_utf8_lossy(&bj).chars().next().unwrap_or(' ');self.error(aa,&format!("stray character {character:?}"))}pub fn kk(&self,ox:&[u8])->usize{
ox.as_ptr()as usize-self.text.as_ptr()as usize}pub fn skip(&self,from:usize)->usize{let bx=self.text[from..].iter();from+bx.take_while(|&&d|bk(d)).count()}
}pub struct CZ{ad:Box<dyn BufRead>,kh:u8,gw:u64,fu:usize,bc:Option<Vec<u8>>}pub fn open(bp:Option<&OsStr>,bc:bool)->Result<CZ,String>{let mut gb:Box<dyn Read> =Box::new(io::stdin());
if let Some(name)=bp{let bp=File::open(name).map_err(|error|format!("cannot read {name:?}: {error}"))?;je(bp.metadata().map_or(0,|lw|lw.len()))?;
gb=Box::new(bp);}let mut bj:Vec<u8> =Vec::with_capacity(CV);let mut start=gb.by_ref().take(CV as u64);if start.read_to_end(&mut bj).map_err(jq)?<CV{
gb=Box::new(io::empty());}let count=|qf:u8|bj.iter().filter(|&&d|d==qf).count();let pz=bj.contains(&b'\r')&&count(b'\r')>2*count(b'\n');let ez:Option<fn([u8;
2])->u16> =match bj[..]{[0xff,0xfe,..]|[1..=127,0,..]=>Some(u16::from_le_bytes),[0xfe,0xff,..]|[0,1..=127,..]=>Some(u16::from_be_bytes),_=>None}
;let ap=Cursor::new(bj).chain(BufReader::with_capacity(CV,gb));Ok(CZ{ad:match ez{Some(ez)=>Box::new(BufReader::new(IX{ap,ez})),None=>Box::new(ap)}
,kh:if pz{b'\r'}else{b'\n'},gw:0,fu:0,bc:bc.then(Vec::new)})}fn jq(error:io::Error)->String{format!("cannot read the input: {error}")}fn je(ap:u64)->Result<(),String>{
if ap>LQ{return Err("the input is past the limit of 256 MiB".into());}Ok(())}struct IX<Bytes>{ap:Bytes,ez:fn([u8;2])->u16}impl<Bytes:Read>Read for IX<Bytes>{
fn read(&mut self,kn:&mut[u8])->io::Result<usize>{let mut fy:Vec<u8> =Vec::new();let hw=(kn.len()/3*2)as u64;self.ap.by_ref().take(hw).read_to_end(&mut fy)?;
let mut s=0;for ko in fy.chunks(2){let py=(self.ez)([ko[0],ko.get(1).copied().unwrap_or(0)]);let character=char::from_u32(py.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
s+=character.encode_utf8(&mut kn[s..]).len();}Ok(s)}}fn om(text:&mut Vec<u8>){let mut read=if text.starts_with("\u{feff}".as_bytes()){3}else{
0};let mut ip=0;while read<text.len(){let(d,s)=match text[read..]{[0xe2,0x80,0x90..=0x95,..]|[0xe2,0x88,0x92,..]=>(b'-',3),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe3,0x80,0x80,..]=>(b' ',3),[0xef,0xbb,0xbf,..]=>(b' ',3),[0xc2,0xa0,..]=>(b' ',2),_=>(text[read],1)}
;text[ip]=d;ip+=1;read+=s;}text.truncate(ip);}impl CZ{pub fn read(&mut self)->Result<Option<V>,String>{let mut text:Vec<u8> =Vec::new();while self.pb(&mut text)?{
le(&mut text);let ft=text.iter().fold(0,|any,&d|any|op(d))==0;if!ft{om(&mut text);text.truncate(mm(&text));le(&mut text);}if text.is_empty(){
continue;}if let Some(bc)=&mut self.bc{bc.try_reserve(text.len()+1).map_err(|_|"out of memory for --echo")?;bc.extend_from_slice(&text);bc.push(b'\n');
}let number=self.fu;return Ok(Some(V{number,text,ft}));}Ok(None)}fn pb(&mut self,text:&mut Vec<u8>)->Result<bool,String>{let mut ad=self.ad.by_ref().take(IS);
let s=ad.read_until(self.kh,text).map_err(jq)?as u64;self.fu+=1;self.gw+=s;je(self.gw)?;if s==IS{return Err(format!("line {} is past the limit of 64 MiB",self.fu));
}Ok(s>0)}pub fn nj(self)->Vec<u8>{self.bc.unwrap_or_default()}}fn le(text:&mut Vec<u8>){let last=text.iter().rposition(|&d|!bk(d));text.truncate(last.map_or(0,|last|last+1));
}fn op(d:u8)->u8{let nt=u8::from(!(b' '..=b'o').contains(&d));b"\"#,/;`".iter().fold(nt,|any,&br|any|u8::from(d==br))}fn mm(text:&[u8])->usize{
let jy=text.iter().take_while(|d|d.is_ascii_whitespace()).count();if text[jy..].starts_with(b"```")||text[jy..].starts_with(b"~~~"){return 0;
}let pq=|&at:&usize|{matches!(text[at..],[b'#',..]|[b'/',b'/',..])&&(at==0||bk(text[at-1]))};(0..text.len()).find(pq).unwrap_or(text.len())}}
