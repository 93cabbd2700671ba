//! Solves Maxit Single-Player (CodeAbbey 118) and Checkers (USACO December 2008) exactly.
//!
//! Maxit is a min-cost flow between rows and columns. Checkers is an Euler trail, in O(N^2).
//!
//! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.
//! Builds with `rustc -O`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT

use std::process::ExitCode;fn main()->ExitCode{match cli::bf(){Ok(())=>ExitCode::SUCCESS,Err(message)=>{cli::eo(&format!("error: {message}"));
ExitCode::FAILURE}}}mod board{use std::ops::RangeInclusive;use crate::cells::{self,DF};use crate::checkers::{DG,CA};use crate::grid::AN;use crate::text::{
CZ,U,bk};use crate::{marks,maxit};const LL:RangeInclusive<usize> =1..=maxit::DV;const LH:RangeInclusive<usize> =4..=5000;pub enum CW{Maxit(AN<i32>),Checkers(AN<u8>)}
const ANSWER_HINT:&str="this looks like an answer, not a board";pub fn read(f:&mut CZ)->Result<CW,String>{let mut g=f.read()?.ok_or("the input is empty")?;
while ns(&g){let hm=g.text.eq_ignore_ascii_case(b"impossible");g=f.read()?.ok_or(if hm{ANSWER_HINT}else{"the input holds no board"})?;}let dn=f.read()?;
let hm=nm(&g,dn.as_ref());match DY::find(g,dn,f).and_then(oz){Err(error)if hm=>Err(format!("{error}; {ANSWER_HINT}")),board=>board}}fn oz(bt:DY)->Result<CW,String>{
let missing=|what:&str|Err(format!("the board has no {what}"));if jy(&bt.a.text){let mut ej=false;let cf=bt.read(LL,|a,ad|{cells::ox(a,ad,&mut ej)}
)?;if!ej{return missing("start cell (0)");}return Ok(CW::Maxit(cf));}match bt.read(LH,cells::pa)?{board if!board.cells.contains(&DG)=>missing("king (K)"),board if!board.cells.contains(&CA)=>missing("opponent (o)"),board=>Ok(CW::Checkers(board))}
}fn ns(a:&U)->bool{let nr=|&&d:&&u8|{d>=0x7f||(d.is_ascii_alphabetic()&&cells::bg(d).is_none())};let kn=gl(&a.text).filter(nr).count();let po=b"+-:@0123456789".contains(&a.text[a.skip(0)]);
let ni=!po||2*kn>gl(&a.text).count();kn>0&&ni&&!a.text.contains(&0)}fn gl(text:&[u8])->impl Iterator<Item=&u8>{text.iter().filter(|&&d|!bk(d))}
fn dd(text:&[u8])->impl Iterator<Item=Option<u64>>+'_{let bo=text.split(|&d|bk(d)).filter(|word|!word.is_empty());bo.map(|word|{let DF{n,s}=cells::cm(word);
(s==word.len()).then_some(n)})}fn ji(a:&U)->u64{let text=&a.text[a.skip(0)..];let by=&text[cells::cm(text).s..];(if jy(by){dd(by).count()}else{
gl(by).count()})as u64}fn nm(g:&U,dn:Option<&U>)->bool{let is_square=|a:&U|{dd(&a.text).map(|number|number>Some(0)).eq([true;2])};if let Some(dn)=dn{
return is_square(g)&&is_square(dn);}let ek=dd(&g.text).try_fold(1,|ek,v|Some(v?.max(ek)));matches!(ek,Some(ek)if dd(&g.text).count()as u64>=2*ek)}
fn on(nd:&U,row:&U)->bool{match dd(&row.text).next(){Some(Some(g@0..=1))=>{dd(&nd.text).eq((g..g+ji(row)).map(Some))}_=>false}}fn jy(row:&[u8])->bool{
const LR:usize=64;let py=gl(row).take(LR);let pz=py.map(|&d|match d{b'0'..=b'9'|b':'|b'@'=>2,_=>-i32::from(cells::bg(d).is_some())});pz.sum::<i32>()>=0}
struct DY<'a>{size:Option<usize>,ib:String,a:U,next:Option<U>,by:&'a mut CZ}impl<'a>DY<'a>{fn find(mut a:U,mut next:Option<U>,by:&'a mut CZ,)->Result<DY<'a>,String>{
let g=a.skip(0);let DF{n,s}=cells::cm(&a.text[g..]);let end=g+s;let ib=a.error(g,"");let mut size=Some(n.min(u32::MAX.into())as usize);let nv=|next:&U|{
let cells=ji(&a);n.checked_mul(n)==Some(cells)&&dd(&next.text).count()as u64!=cells+1};if end==a.text.len(){a=next.ok_or_else(||a.error(end,"the input ends after the size"))?;
next=by.read()?;}else if s>0&&bk(a.text[end])&&next.iter().all(nv){a.text[..end].fill(b' ');}else{size=None;}if next.iter().any(|next|on(&a,next)){
return Err(a.error(a.skip(0),cells::IU));}Ok(DY{size,ib,a,next,by})}fn read<Cell>(mut self,dq:RangeInclusive<usize>,mut read_row:impl FnMut(&U,&mut Vec<Cell>)->Result<(),String>,)->Result<AN<Cell>,String>{
let mut cells:Vec<Cell> =Vec::new();if let Some(size)=self.size{self.jf(size,&dq)?;cells.reserve(size*size);}let mut bn:Option<marks::GT> =None;
marks::jc(&self.a,&mut bn)?;read_row(&self.a,&mut cells)?;let size=self.size.unwrap_or(cells.len());self.jf(size,&dq)?;let nt=cells.len()==size*size||(cells.len()>size&&self.next.is_none());
let width=if nt{size*size}else{size};self.jg(width,cells.len())?;while cells.len()<size*size{let jb=cells.len();self.a=match self.next{Some(next)=>next,None=>{
let cause=format!("the board ends after row {} of {size}",jb/size);return Err(self.a.error(self.a.text.len(),&cause));}};marks::jc(&self.a,&mut bn)?;
read_row(&self.a,&mut cells)?;self.next=self.by.read()?;self.jg(width,cells.len()-jb)?;}match self.next{Some(jm)=>{let cause="data after the board; its answer or output goes in a file of its own";
Err(jm.error(jm.skip(0),cause))}None=>Ok(AN{size,cells})}}fn jf(&self,size:usize,dq:&RangeInclusive<usize>)->Result<(),String>{if dq.contains(&size){
return Ok(());}let(place,least,most)=(&self.ib,dq.start(),dq.end());Err(format!("{place}the size of this board must be from {least} to {most}"))}
fn jg(&self,width:usize,found:usize)->Result<(),String>{if found==width{return Ok(());}let cause=format!("expected {width} cells on this line, found {found}");
Err(self.a.error(self.a.text.len(),&cause))}}}mod cells{use std::iter;use crate::checkers::{CX,DG,CY,CA};use crate::maxit::MAX_VALUE;use crate::text::{
U,bk};pub const IU:&str="the rows are numbered: remove the row and column numbers";pub struct DF{pub n:u64,pub s:usize}pub fn cm(text:&[u8])->DF{
let s=text.iter().take_while(|d|d.is_ascii_digit()).count();let append=|n:u64,d:&u8|n.min(MAX_VALUE.into())*10+u64::from(d-b'0');let n=text[..s].iter().fold(0,append);
DF{n,s}}pub fn ox(a:&U,cells:&mut Vec<i32>,ej:&mut bool,)->Result<(),String>{let text=&a.text[..];let mut ab=0;while ab<text.len(){while let Some(bf)=op(&text[ab..]){
let n=|o:&[u8]|ba(o[0])*i32::from(o[1]-b'0');cells.extend(bf.chunks_exact(3).map(n));ab+=bf.len();}cells.extend(iter::from_fn(||pf(text,&mut ab)));
let g=a.skip(ab);let(n,end)=md(a,g)?;if n==0&&*ej{return Err(a.error(g,"a second start cell: only one cell may be 0"));}*ej|=n==0;cells.push(n);
ab=end+1;}Ok(())}fn md(a:&U,g:usize)->Result<(i32,usize),String>{let text=&a.text[..];let ix=g+usize::from(b"+-".contains(&text[g]));let DF{n,s}
=cm(&text[ix..]);let end=ix+s;if text[g..].starts_with(b"::")||text[g..].starts_with(b"@@"){let cause="solve takes full fields only; `check --trace` analyses positions";
Err(a.error(g,cause))}else if end<text.len()&&!bk(text[end]){Err(a.ih(end))}else if s==0{Err(a.ih(g))}else if n>MAX_VALUE.into(){Err(a.error(g,&format!("the value is past the limit of {MAX_VALUE}"),))}
else{Ok((n as i32*if text[g]==b'-'{-1}else{1},end))}}fn op(text:&[u8])->Option<&[u8]>{const GQ:&[u8;48]=b"+1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 ";
const LQ:&[u8;48]=b"-9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 ";let bf=text.get(..GQ.len())?;let is_bad=|at:usize|(bf[at]<GQ[at])|(bf[at]>LQ[at])|(bf[at]==b',');
let mc=(0..GQ.len()).fold(0,|any,at|any|u8::from(is_bad(at)));(mc==0).then_some(bf)}fn ba(d:u8)->i32{i32::from(b',')-i32::from(d)}fn pf(text:&[u8],ab:&mut usize)->Option<i32>{
const FD:u64=0x0101_0101_0101_0101;let mut ap=[0;8];ap.copy_from_slice(text.get(*ab+1..*ab+9)?);let(ba,word)=(ba(text[*ab]),u64::from_le_bytes(ap));
let hb=(!word&(FD<<4)).trailing_zeros()/8*8;let fw=(word^(FD*u64::from(b'0'))).checked_shl(64-hb)?;let lt=(fw.wrapping_add(FD*6)|fw)&(FD*0xf0);
let om=word.wrapping_shr(hb)as u8;if lt!=0||om!=b' '||ba*ba!=1||fw==0{return None;}let fz=(fw.wrapping_mul((10<<8)|1)>>8)&0x00ff_00ff_00ff_00ff;
let my=(fz.wrapping_mul((100<<16)|1)>>16)&0xffff_0000_ffff;let oh=my.wrapping_mul((10_000<<32)|1)>>32;*ab+=hb as usize/8+2;Some(ba*oh as i32)}
pub fn bg(d:u8)->Option<u8>{let mut ig=[CY,CX,DG,CA].iter().copied();ig.find(|bg|bg.eq_ignore_ascii_case(&d))}pub fn pa(a:&U,cells:&mut Vec<u8>)->Result<(),String>{
let is_exact=|d:u8|(d==CY)|(d==CX)|(d==DG)|(d==CA);if a.text.iter().fold(1,|all,&d|all&u8::from(is_exact(d)))==1{cells.extend_from_slice(&a.text);
return Ok(());}for(ab,&d)in a.text.iter().enumerate(){if!bk(d){match bg(d){Some(bg)=>cells.push(bg),None if d.is_ascii_digit()&&ab==a.skip(0)=>{
return Err(a.error(ab,IU));}None=>return Err(a.ih(ab))}}}Ok(())}}mod checkers{use crate::grid::AN;pub const CY:u8=b'-';pub const CX:u8=b'+';pub const DG:u8=b'K';
pub const CA:u8=b'o';const LK:[[i16;2];4]=[[-2,-2],[-2,2],[2,-2],[2,2]];#[derive(Clone,Copy,Debug,PartialEq,Eq,PartialOrd,Ord)]pub struct AG{
pub row:u16,pub column:u16}impl AG{pub fn at(row:usize,column:usize)->AG{AG{row:row as u16+1,column:column as u16+1}}fn lv(self,[dj,gd]:[i16;
2])->AG{AG{row:(self.row as i16+dj)as u16,column:(self.column as i16+gd)as u16}}fn ic(self,size:usize)->usize{usize::from(self.row/2)*(size/4+1)+usize::from(self.column/4)}
}pub fn pj(board:&AN<u8>)->Option<Vec<AG>>{let mut bt=board.cells.chunks(board.size).enumerate();let(row,cells)=bt.find(|(_,cells)|cells.contains(&CA))?;
let column=cells.iter().position(|&o|o==CA)?;let fy=mk(&board.cells);let mut kb:Vec<DH> =[row+column,row+column+2].iter().filter_map(|sum|DH::new(board,(row+1)%2,sum%4,fy)).collect();
kb.sort_by_key(|nz|nz.cs);kb.into_iter().find_map(DH::qb)}fn mk(cells:&[u8])->usize{let count=|mf:&[u8]|->u8{mf.iter().map(|&o|u8::from(o==CA)).sum()}
;cells.chunks(128).map(count).map(usize::from).sum()}struct DH{size:usize,cs:AG,hd:usize,ce:Vec<u8>}impl DH{fn new(board:&AN<u8>,parity:usize,sum:usize,fy:usize)->Option<DH>{
let size=board.size;let oo=vec![CY;size];let mh=|row:usize|board.cells.chunks(size).nth(row).unwrap_or(&oo);let opponent=|cells:&[u8],column:usize|u8::from(cells.get(column)==Some(&CA));
let mut ce:Vec<u8> =vec![0;(size/2+1)*(size/4+1)];let mut cs:Option<AG> =None;let(mut jk,mut kg)=(0,0);for row in(parity..size).step_by(2){let[eb,cells,ed]=[row.wrapping_sub(1),row,row+1].map(mh);
let mr=(sum+4-row%4)%4;for column in(mr..size).step_by(4){let(kd,gd)=(column.wrapping_sub(1),column+1);let iz=[opponent(eb,kd),opponent(eb,gd),opponent(ed,kd),opponent(ed,gd),];
let bg=AG::at(row,column);ce[bg.ic(size)]=iz.iter().rfold(0,|bits,gv|2*bits+gv);let ha=usize::from(iz.iter().sum::<u8>());jk+=ha;if(ha==0)|(cells[column]==CX){
kg+=ha%2;}else if cells[column]==DG&&cs.is_none(){cs=Some(bg);}else{return None;}}if kg>1{return None;}}(jk==2*fy).then_some(DH{size,cs:cs?,hd:fy,ce}
)}fn qb(mut self)->Option<Vec<AG>>{let mut chain:Vec<AG> =vec![self.cs;self.hd+1];let(mut h,mut hq)=(0,self.hd);let mut da=self.cs;while h<hq{
let ce=&mut self.ce[da.ic(self.size)];if*ce==0{chain[hq]=da;hq-=1;h=h.checked_sub(1)?;da=chain[h];}else{let ho=ce.trailing_zeros()as usize;*ce^=1<<ho;
da=da.lv(LK[ho]);let fc=1<<(3-ho);self.ce[da.ic(self.size)]^=fc;h+=1;chain[h]=da;}}Some(chain)}}}mod cli{use std::env;use std::ffi::{OsStr,OsString}
;use std::io::{self,Write};use std::time::{Duration,Instant};use crate::board::{self,CW};use crate::grid::AN;use crate::{checkers,colours,maxit,output,text}
;const LJ:&str="\
Print the best answer to a Maxit field or a checkers board

Usage: solve [FILE] [--echo] [--time-limit SECONDS] [--verbose]

  [FILE]                The board [default: standard input]
  --echo                Print the board before the answer, for `check`
  --time-limit SECONDS  Stop proving a Maxit score after this long [default: 2]
  --verbose             Give the score, bound and proof status on standard error
";
const LO:f64=1e9;struct FI{bp:Option<OsString>,bc:bool,cu:bool,gm:Duration}impl FI{fn parse(mut iy:impl Iterator<Item=OsString>)->Result<FI,String>{
let mut bd=FI{bp:None,bc:false,cu:false,gm:maxit::LI};while let Some(ec)=iy.next(){let word=ec.to_string_lossy();let nk=word=="-"||!word.starts_with('-');
match word.split_once('=').unwrap_or((&word,"")){("--echo","")=>bd.bc=true,("--verbose","")=>bd.cu=true,("--time-limit","")=>{bd.gm=et(&iy.next().unwrap_or_default())?;
}("--time-limit",n)=>bd.gm=et(n.as_ref())?,_ if nk&&bd.bp.is_none()=>bd.bp=Some(ec),_=>return Err(format!("unexpected argument {word:?}; see --help"))}
}Ok(bd)}}fn et(word:&OsStr)->Result<Duration,String>{match word.to_string_lossy().parse::<f64>(){Ok(et)if(0.0..=LO).contains(&et)=>{Ok(Duration::from_secs_f64(et))}
_=>Err(format!("--time-limit takes seconds, not {word:?}"))}}pub fn bf()->Result<(),String>{if env::args_os().any(|ec|ec=="--help"||ec=="-h"){
let _=io::stdout().write_all(LJ.as_bytes());return Ok(());}let bd=FI::parse(env::args_os().skip(1))?;let bh=Instant::now()+bd.gm;let bp=bd.bp.as_deref().filter(|&name|name!="-");
let mut f=text::open(bp,bd.bc)?;let board=board::read(&mut f)?;let mo=io::stdout().write_all(&f.ne());let mb=mo.and_then(|()|match board{CW::Maxit(cf)=>ma(&cf,bd.cu,bh),CW::Checkers(board)=>lz(&board,bd.cu)}
);match mb{Err(error)if error.kind()!=io::ErrorKind::BrokenPipe=>{Err(format!("cannot write: {error}"))}_=>Ok(())}}pub fn eo(message:&str){let _=writeln!(io::stderr(),"solve: {message}");
}fn ma(cf:&AN<i32>,cu:bool,bh:Instant)->io::Result<()>{let graph=maxit::T::new(cf);let ie=maxit::pk(&graph,bh);if cu||ie.ai>0{eo(&ie.pp(&graph));
}output::z(ie.f(&graph),cf.size)}fn lz(board:&AN<u8>,cu:bool)->io::Result<()>{if let Some(checkers::AG{row,column})=colours::mt(board){eo(&format!("warning: the square at row {row}, column {column} is off its colour"));
}let le=checkers::pj(board);if cu{match&le{Some(chain)=>eo(&format!("jumps: {}",chain.len()-1)),None=>eo("proved impossible")}}match le{Some(chain)=>output::chain(&chain,board.size),None=>writeln!(io::stdout(),"impossible")}
}}mod colours{use crate::checkers::{CX,CY,AG};use crate::grid::AN;pub fn mt(board:&AN<u8>)->Option<AG>{let(size,cells)=(board.size,&board.cells);
let empty=cells.iter().position(|&o|o==CY||o==CX)?;let oc=(empty/size+empty%size+usize::from(cells[empty]==CX))%2;let pq:Vec<bool> =(0..=size).map(|at|at%2==oc).collect();
for(row,cells)in cells.chunks(size).enumerate(){let mp=cells.iter().zip(&pq[row%2..]);let mut jp=mp.map(|(&o,&nl)|(o==CY)!=nl);if jp.clone().fold(0,|any,he|any|u8::from(he))==1{
let column=jp.position(|he|he)?;return Some(AG::at(row,column));}}None}}mod grid{pub struct AN<Cell>{pub size:usize,pub cells:Vec<Cell>}}mod marks{
use crate::text::{U,bk};#[derive(Clone,Copy,PartialEq)]pub struct GT{em:usize,fm:usize}pub fn jc(a:&U,px:&mut Option<GT>)->Result<(),String>{
if a.fu{return Ok(());}je(a,b',',b" \t;|\"")?;je(a,b' ',b",;|\"")?;let nb=a.text[a.skip(0)..].contains(&b' ');let count=|ai:&[u8],marks:&[u8]|ai.iter().filter(|d|marks.contains(d)).count();
let width=|ai:&[u8]|match count(ai,b",;|"){0 if!nb=>count(ai,b"\t"),marks=>marks};let(em,cells)=a.text.split_at(a.skip(0));let jt=cells.split(|&d|!bk(d)).filter(|ai|!ai.is_empty());
let fm=jt.clone().map(width).min().unwrap_or(0);let mut empty=jt.clone().find(|ai|count(ai,b",;|")>1||width(ai)>fm.max(1));let bn=GT{em:count(em,b",;|"),fm}
;let np=bn.em>0&&cells[0]==b'0';if fm>0&&!np&&*px.get_or_insert(bn)!=bn{empty=empty.or(Some(em));}match empty{Some(ai)=>Err(a.error(a.kh(ai),"an empty cell: every cell needs a value",)),None=>Ok(())}
}fn je(a:&U,bs:u8,os:&[u8])->Result<(),String>{let ga=a.text.split(|d|os.contains(d));let ga=ga.filter(|er|er.iter().any(|&d|d!=bs));if ga.clone().nth(1).is_none(){
return Ok(());}for er in ga{let mut dl=er.split(|&d|d==bs).filter(|ei|!ei.is_empty());let bj=dl.next().unwrap_or(er);let cm=bj.len()-usize::from(b"+-".contains(&bj[0]));
let count=dl.clone().count();if count==0||!dl.clone().flatten().all(u8::is_ascii_digit){continue;}let cause=if cm<=3&&dl.all(|ei|ei.len()==3){
"a thousands mark: write each number as plain digits"}else if bs==b','&&count==1&&er.last()!=Some(&bs){"a decimal comma, or mixed separators: values are whole numbers"}
else{continue;};return Err(a.error(a.kh(bj)+bj.len(),cause));}Ok(())}}mod maxit{use std::time::{Duration,Instant};use self::bits::J;use self::flow::I;
pub use self::graph::T;use self::graph::B;use self::parity::{CK,DX};use self::paths::BB;pub const DV:usize=2000;pub const MAX_VALUE:u32=1_000_000_000;
pub const LI:Duration=Duration::from_secs(2);const LG:i64=4*(DV*DV)as i64*MAX_VALUE as i64;#[derive(Default)]pub struct DZ{z:J,end:B,pub ai:i64}
impl DZ{fn score(&self,graph:&T)->i64{let ly=|from:B|->i64{let pr=graph.bv(from).filter(|&to|self.z.get(from,graph.v(to)));pr.map(|to|graph.ak(from,to)).sum()}
;graph.f().map(ly).sum()}pub fn pp(&self,graph:&T)->String{let score=self.score(graph);let proof=match self.ai{0=>"proved optimal",_=>"not proved within --time-limit"}
;format!("score {score}, bound {}, {proof}",score+self.ai)}pub fn f<'a>(self,graph:&'a T)->impl Iterator<Item=B>+'a{trail::f(graph,self.z,self.end)}
}#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct DU{q:i64,a:B}pub fn pk(graph:&T,bh:Instant)->DZ{let mut w=BB::new(graph);let ms=[graph.ez,graph.gi][graph.size%2];
let mut flow=balance::me(graph,&mut w,ms);let mut bw=bw(&flow,&mut w);let mut ew=IV{w,bh,fl:DZ::default(),cc:None};while let Some(ef)=bw.pop(){
if Some(ef.q)<=ew.cc{continue;}flow.ok(ef.a);if let(Err(CB{q}),Some(score))=(ew.pu(&mut flow,ef.q),ew.cc,){let mg=bw.iter().map(|l|l.q);ew.fl.ai=mg.fold(q.max(score),i64::max)-score;
break;}}ew.fl}fn bw(flow:&I,w:&mut BB)->Vec<DU>{let graph=flow.graph;if flow.end==graph.ez{return vec![DU{q:flow.q,a:flow.end}];}let ao=flow.q+flow.c[flow.end];
let mut bw:Vec<DU> =Vec::new();for(a,r)in w.ml(flow,flow.end){if a!=graph.ez{let q=ao-flow.c[a]-r;bw.push(DU{q,a});}}bw.sort_unstable();let nh=|ef:&DU|flow.bz(ef.a).count()<2;
if let Some(mn)=bw.iter().rposition(nh){bw[mn..].rotate_left(1);}bw}struct CB{q:i64}struct IV{w:BB,bh:Instant,fl:DZ,cc:Option<i64>}impl IV{fn pu(&mut self,flow:&mut I,q:i64)->Result<(),CB>{
if self.jw(){return Err(CB{q});}else if!balance::kq(flow,&mut self.w,self.cc){return Ok(());}self.jq(flow)}fn jq(&mut self,flow:&I)->Result<(),CB>{
let(end,q)=(flow.end,flow.q);let bz=flow.bz(end).count();if bz==0{self.ka(q,flow.z(),end);}else if let Some(hj)=self.na(flow.clone(),bz/4){self.jq(&hj).map_err(|_|CB{
q})?;}let dm=self.cc.map_or(LG,|score|q-score);if dm>0{let mut parity=DX::new(flow);let ot=parity.fill(dm,self.cc.and(Some(self.bh)));let q=q-parity.mj();
match ot{CK::Filled=>self.ka(q,parity.nf(),end),CK::Beaten=>{}CK::CB=>return Err(CB{q})}}Ok(())}fn na<'a>(&mut self,mut flow:I<'a>,bz:usize)->Option<I<'a>>{
while flow.bz(flow.end).count()>bz{let l=flow.bz(flow.end).next()?;flow.ow(flow.end,l);if self.jw()||!balance::kq(&mut flow,&mut self.w,self.cc){
return None;}}Some(flow)}fn jw(&self)->bool{self.cc.is_some()&&Instant::now()>=self.bh}fn ka(&mut self,score:i64,z:J,end:B){self.cc=Some(score);
self.fl=DZ{z,end,ai:0};}}mod balance{use super::flow::I;use super::graph::{T,B};use super::paths::BB;use super::ties;const LN:usize=99;pub fn me<'a>(graph:&'a T,w:&mut BB,end:B)->I<'a>{
let mut flow=I::new(graph,end,vec![0;graph.f().len()]);ties::drain(&mut flow);let mut ee=flow.c.clone();let mut el=i32::MAX;let mut hr=0;while ku(&mut flow,w,None)==CL::Dear{
ky(&mut flow,w);let cp:i32=flow.x.iter().map(|x|x.abs()).sum();let qe=graph.f().len()/if hr>0{8}else{1};if hr<LN&&cp as usize>qe{if cp>el{ee.clone_from(&flow.c);
}let ob=oa(&flow,&ee);ee=flow.c;flow=ob;hr+=1;}else{flow.ii(|_,_,_,_|());}el=cp;ties::drain(&mut flow);}flow}pub fn kq(flow:&mut I,w:&mut BB,gn:Option<i64>)->bool{
loop{match ku(flow,w,gn){CL::Balanced=>return Some(flow.q)>gn,CL::Stuck=>return false,CL::Dear=>{ky(flow,w);flow.ii(|_,_,_,_|());ties::drain(flow);
}}}}#[derive(PartialEq)]enum CL{Balanced,Dear,Stuck}fn ku(flow:&mut I,w:&mut BB,gn:Option<i64>)->CL{let f=flow.graph.f().len();let lx=flow.graph.size.pow(2)/4+10_000;
let mut il=0;while let Some(ac)=(il..f).chain(0..il).find(|&a|flow.x[a]>0){if w.eh>lx{w.eh=0;return CL::Dear;}let dm=gn.map(|score|flow.q-score);
match w.m(flow,ac,dm){Some(m)=>flow.ko(&m),None=>return CL::Stuck}il=ac+1;}CL::Balanced}fn ky(flow:&mut I,w:&mut BB){let ey:Vec<B> =flow.graph.f().filter(|&a|flow.x[a]>0).collect();
w.ps(flow,&ey);w.eh=0;}fn oa<'a>(flow:&I<'a>,ee:&[i64])->I<'a>{let gj=flow.c.iter().zip(ee);let gj:Vec<i64> =gj.map(|(now,hc)|now-hc).collect();
let mut ex=gj.clone();ex.sort_unstable();let kl=ex.len()/64;let(bl,bq)=(ex[kl],ex[ex.len()-1-kl]);let lw=flow.c.iter().zip(gj).map(|(now,bu)|now+bu.clamp(bl,bq)-bl).collect();
I::new(flow.graph,flow.end,lw)}}mod bits{use std::{array,iter};#[derive(Clone,Default)]pub struct J{ci:usize,bo:Vec<u64>}impl J{pub fn new(bt:usize,gz:usize)->J{
let ci=(gz-1)/64+1;let bo=vec![0;bt*ci];J{ci,bo}}pub fn row(&self,row:usize)->&[u64]{&self.bo[row*self.ci..][..self.ci]}pub fn hy(&mut self,row:usize)->&mut[u64]{
&mut self.bo[row*self.ci..][..self.ci]}pub fn count(&self,row:usize)->usize{self.row(row).iter().map(|word|word.count_ones()as usize).sum()}pub fn get(&self,row:usize,column:usize)->bool{
(self.bo[row*self.ci+column/64]>>(column%64))&1==1}pub fn y(&mut self,row:usize,column:usize,n:bool){let word=&mut self.bo[row*self.ci+column/64];
*word=(*word&!(1<<(column%64)))|(u64::from(n)<<(column%64));}pub fn bs(&mut self,row:usize,ad:&[i32],test:impl Fn(i32)->bool){let bits:[u32;32]=array::from_fn(|v|1<<v);
let half=|ad:&[i32]|{let lu=|all:u32,(&n,&gv):(&i32,&u32)|all|if test(n){gv}else{0};u64::from(ad.iter().zip(&bits).fold(0,lu))};for(word,ad)in self.hy(row).iter_mut().zip(ad.chunks(64)){
*word=match ad.len(){64=>half(&ad[..32])|(half(&ad[32..])<<32),_=>half(ad)|(half(ad.get(32..).unwrap_or(&[]))<<32)};}}}pub fn fx(v:usize,mut word:u64)->impl Iterator<Item=usize>{
iter::from_fn(move||{let column=v*64+word.trailing_zeros()as usize;word&=word.checked_sub(1)?;Some(column)})}}mod flow{use super::bits::{self,J}
;use super::graph::{T,B};use super::prices::{self,DI};const FH:usize=16;#[derive(Clone,Copy)]pub struct GR{pub to:u32,pub ak:i32}#[derive(Clone)]pub struct I<'a>{
pub graph:&'a T<'a>,pub end:B,pub ah:J,gu:Vec<(B,B)>,pub x:Vec<i32>,pub c:Vec<i64>,pub q:i64,pub ties:J,pub aa:Vec<Vec<GR>>,pub ft:Vec<i64>,windows:Vec<i32>}
impl<'a>I<'a>{pub fn new(graph:&'a T,end:B,prices:Vec<i64>)->I<'a>{let(size,f)=(graph.size,graph.f().len());let mut flow=I{graph,end,ah:J::new(f,size),gu:Vec::new(),x:vec![0;
f],c:prices::hj(graph,prices),q:0,ties:J::new(f,size),aa:vec![Vec::new();f],ft:vec![0;f],windows:Vec::new()};flow.windows=vec![prices::lc(graph,&flow.c,FH);
f];let mut js=J::new(1,size);flow.ii(|flow,a,au,c|{flow.ah.bs(a,au,|ep|ep>c);js.bs(0,graph.bi(a),|ak|ak>0);flow.x[a]=size as i32;for(at,ah)in flow.ah.hy(a).iter_mut().enumerate(){
*ah|=flow.ties.row(a)[at]&js.row(0)[at];flow.x[a]-=2*ah.count_ones()as i32;}});let(row,column)=(graph.gi,graph.ez);for(from,to)in[(row,column),(column,row)]{
flow.x[from]+=if flow.cq(from,to){1}else{-1};flow.ja(from,to);}flow.x[row]+=1;flow.x[end]-=1;flow}pub fn ii(&mut self,mut visit:impl FnMut(&mut Self,B,&[i32],i32)){
let graph=self.graph;let ch=DI::new(&self.c);let mut au:Vec<i32> =Vec::new();let mut aa=J::new(1,graph.size);for a in graph.f(){let c=self.c[a]-ch.au(graph,a,&mut au);
let im=c as i32;self.ties.bs(a,&au,|ep|ep==im);if!ch.is_exact||c!=im.into(){for to in graph.bv(a){self.ties.y(a,graph.v(to),self.hw(a,to)==0);
}}let av=self.mu(a,&au,im,&mut aa);self.ft[a]=self.c[a]-i64::from(av);self.oe(a,if av>0{aa.row(0)}else{&[]});visit(self,a,&au,prices::hz(c));
}}fn mu(&mut self,a:B,au:&[i32],c:i32,aa:&mut J)->i32{const IT:i32=1<<30;let(least,most)=(FH/2,FH*4);if self.ties.count(a)>most{return 0;}let av=&mut self.windows[a];
let(mut kz,mut go)=(0,IT);loop{*av=(*av).clamp(1,go-1);let(og,width)=(c.wrapping_sub(*av-1),2**av as u32-1);aa.bs(0,au,|ep|{(ep.wrapping_sub(og)as u32)<width}
);match aa.count(0){count if count>most&&*av>1=>go=*av,count if count<least.min(au.len())&&*av<go/4=>{kz=*av}_=>return*av}*av=if go==IT{*av*4}
else{kz.max(*av/4)};}}fn oe(&mut self,a:B,cells:&[u64]){let(bi,g)=(self.graph.bi(a),self.graph.bv(a).start);self.aa[a].clear();self.aa[a].reserve(FH*3/2);
for(at,&word)in cells.iter().enumerate(){self.aa[a].extend(bits::fx(at,word).map(|o|GR{to:(g+o)as u32,ak:bi[o]}));}}pub fn cq(&self,from:B,to:B)->bool{
self.ah.get(from,self.graph.v(to))}pub fn bz(&self,a:B)->impl Iterator<Item=B>+'_{let nu=move|&to:&B|!self.cq(a,to)&&!self.cq(to,a);self.graph.bv(a).filter(nu)}
pub fn z(&self)->J{let mut z=self.ah.clone();for&(from,to)in&self.gu{z.y(from,self.graph.v(to),false);}z}fn hw(&self,from:B,to:B)->i64{self.graph.ak(from,to)+self.c[to]-self.c[from]}
fn ja(&mut self,from:B,to:B){self.ah.y(from,self.graph.v(to),true);self.gu.push((from,to));}fn pb(&mut self,from:B,to:B){self.ah.y(from,self.graph.v(to),false);
let(ak,to)=(self.graph.ak(from,to)as i32,to as u32);let aa=&mut self.aa[from];if self.c[from]>self.ft[from]&&aa.iter().all(|aa|aa.to!=to){aa.push(GR{
to,ak});}}fn push(&mut self,from:B,to:B){if self.cq(to,from){self.pb(to,from);}else{self.ah.y(from,self.graph.v(to),true);}self.x[from]-=1;self.x[to]+=1;
}pub fn ko(&mut self,m:&[B]){let mv=self.x[m[0]]>1&&self.x[m[m.len()-1]]< -1&&m.windows(2).all(|bu|self.cq(bu[1],bu[0]));for _ in 0..1+usize::from(mv){
for bu in m.windows(2){self.push(bu[0],bu[1]);}}}pub fn ow(&mut self,from:B,to:B){self.push(from,to);self.ja(to,from);}pub fn ok(&mut self,to:B){
self.x[self.end]+=1;self.x[to]-=1;self.q+=self.c[self.end]-self.c[to];self.end=to;}}}mod graph{use std::array;use std::ops::Range;use super::bits::{
self,J};use crate::grid::AN;pub type B=usize;pub struct T<'a>{pub size:usize,pub gi:B,pub ez:B,ks:&'a[i32],fp:Vec<i32>}impl T<'_>{pub fn new(cf:&AN<i32>)->T<'_>{
const DT:usize=8;let(size,cells)=(cf.size,&cf.cells);let mut fp:Vec<i32> =vec![0;size*size+DT];for h in(0..size).step_by(DT).rev(){let bt:[&[i32];
DT]=array::from_fn(|row|&cells[(h+row)%size*size..][..size]);for column in 0..size{let bi:[i32;DT]=array::from_fn(|row|-bt[row][column]);fp[column*size+h..][..DT].copy_from_slice(&bi);
}}let start=cells.iter().position(|&n|n==0).unwrap_or(0);T{size,gi:start/size,ez:size+start%size,ks:cells,fp}}pub fn f(&self)->Range<B>{0..2*self.size}
pub fn bi(&self,a:B)->&[i32]{let af=[self.ks,&self.fp][self.af(a)];&af[self.v(a)*self.size..][..self.size]}pub fn ak(&self,from:B,to:B)->i64{
self.bi(from)[self.v(to)].into()}pub fn af(&self,a:B)->usize{usize::from(a>=self.size)}pub fn v(&self,a:B)->usize{a-self.af(a)*self.size}pub fn bv(&self,a:B)->Range<B>{
let g=(1-self.af(a))*self.size;g..g+self.size}pub fn ia(&self,test:impl Fn(B)->bool)->J{let mut y=J::new(2,self.size);for a in self.f(){self.es(&mut y,a,test(a));
}y}pub fn es(&self,y:&mut J,a:B,nn:bool){y.y(self.af(a),self.v(a),nn);}pub fn jr(&self,y:&J,a:B,cells:impl Iterator<Item=u64>,)->Option<B>{let mut bo=cells.zip(y.row(1-self.af(a))).enumerate();
let o=bo.find_map(|(at,(cells,y))|bits::fx(at,cells&y).next())?;Some(self.bv(a).start+o)}}}mod parity{use std::iter;use std::time::Instant;use super::bits::J;
use super::flow::I;use super::graph::{T,B};#[derive(Clone,Copy,PartialEq)]struct K{a:B,l:B,cr:bool}impl K{fn bx(a:B)->K{K{a,l:a,cr:true}}}type AW=usize;
#[derive(Clone,Default)]struct DW{c:i64,ay:i64,entry:Option<K>,be:Option<AW>,f:usize,ao:Option<K>,aq:Vec<(AW,K)>}pub enum CK{Filled,Beaten,CB}
pub struct DX<'a>{flow:&'a I<'a>,graph:&'a T<'a>,end:B,bm:J,hg:Vec<K>,bx:Vec<B>,p:Vec<DW>,hh:Vec<AW>,h:Vec<AW>,fo:Vec<i64>,next:Vec<Option<(i64,K)>>,dr:Vec<B>,al:i64}
impl<'a>DX<'a>{pub fn new(flow:&'a I<'a>)->DX<'a>{let(graph,end,f)=(flow.graph,flow.end,flow.c.len());let ar=|c:&i64|DW{c:2*(c-flow.c[end]),f:1,..DW::default()}
;let bx:Vec<B> =flow.bz(end).collect();let mut bm=flow.z();for&a in&bx{bm.y(a,graph.v(end),true);}DX{flow,graph,end,bm,hg:Vec::new(),bx,p:flow.c.iter().map(ar).collect(),hh:Vec::new(),h:graph.f().collect(),fo:vec![0;
f],next:vec![None;f],dr:Vec::new(),al:0}}pub fn fill(&mut self,dm:i64,bh:Option<Instant>)->CK{let ct=2*dm-1;while let Some(&ge)=self.bx.last(){
if self.al>=ct{return CK::Beaten;}else if bh.iter().any(|&bh|Instant::now()>=bh){return CK::CB;}self.w(ge,ct);}CK::Filled}pub fn mj(&self)->i64{
(self.al+1)/2}pub fn nf(mut self)->J{for K{a,l,..}in self.hg{let(kx,fk)=(self.graph.v(l),self.graph.v(a));if self.bm.get(a,kx)&&self.bm.get(l,fk){
self.bm.y(a,kx,false);self.bm.y(l,fk,false);}}self.bm}fn w(&mut self,ge:B,ct:i64){self.oq();self.p.iter_mut().for_each(|ar|ar.ay=0);self.next.fill(None);
self.dr.clear();self.jl(K::bx(ge));loop{let mut of=self.bx.iter().map(|&a|K::bx(a));if let Some(e)=of.find(|&e|self.hn(e)){self.bx.retain(|&a|a!=ge&&a!=e.a);
return self.mw(e);}while let Some(a)=self.dr.pop(){self.scan(a);}let dk=self.next.iter().enumerate();let pl=dk.filter_map(|(a,next)|Some((next.as_ref()?.0,a))).min();
let pi=self.p[self.h.len()..].iter().filter(|ar|ar.ay<0);let kw=pi.map(|ar|self.al-ar.c).fold(ct,i64::min);match pl{Some((al,a))if al<kw=>{self.kv(al);
self.mx(a);}_=>return self.kv(kw)}}}fn kv(&mut self,al:i64){let bu=al-self.al;if bu>0{self.al=al;for ar in&mut self.p{ar.c-=bu*ar.ay;}for(a,&h)in self.h.iter().enumerate().filter(|&(a,&h)|h!=a){
self.fo[a]-=bu*self.p[h].ay;}}}fn mx(&mut self,a:B){if let Some((_,ax))=self.next[a].take(){let co=self.de(ax);let(from,to)=(self.h[ax.a],self.h[co.a]);
if self.p[to].ay==0{return self.jl(co);}else if from!=to||from==a{self.ph(ax);}self.dr.push(a);}}fn jl(&mut self,e:K){let id=self.h[e.a];self.p[id].ay=-self.ba(id,e);
self.p[id].entry=Some(e);for a in self.graph.f().filter(|&a|self.h[a]==id).collect::<Vec<B>>(){self.next[a]=None;self.dr.push(a);}}fn scan(&mut self,a:B){
let from=self.h[a];for(l,&ak)in self.graph.bv(a).zip(self.graph.bi(a)){let to=self.h[l];let jx=l==self.end;let is_pinned=||self.flow.cq(a,l)&&self.flow.cq(l,a);
if ak==0||to==from||(jx&&(from!=a||is_pinned())){continue;}let pg=self.p[a].c-self.p[l].c-2*i64::from(ak);for cr in[true,false]{let e=K{a,l,cr}
;if!self.hn(e){continue;}let co=self.de(e);let gh=self.ba(a,e)*pg+self.ba(from,e)*self.fo[a]+self.ba(to,co)*self.fo[l];let(ju,qa)=match self.p[to].ay{
_ if jx=>(a,gh),0=>(l,gh),_ if!self.hn(co)=>continue,_ if self.p[to].f<self.p[from].f=>(l,gh/2),_=>(a,gh/2)};let jj=self.al+qa;if self.next[ju].iter().all(|&(nw,_)|jj<nw){
self.next[ju]=Some((jj,e));}}}}fn de(&self,K{a,l,cr}:K,)->K{let(a,l)=if l==self.end{(a,l)}else{(l,a)};K{a,l,cr:!cr}}fn hs(&self,e:K)->(B,usize){
let(from,to)=if e.cr{(e.a,e.l)}else{(e.l,e.a)};(from,self.graph.v(to))}fn ba(&self,id:AW,e:K)->i64{let(from,o)=self.hs(e);let nq=match self.p[id].ao{
Some(ao)=>e!=ao,None=>e==K::bx(e.a)||self.bm.get(from,o)!=e.cr};2*i64::from(nq)-1}fn hn(&self,e:K)->bool{let id=self.h[e.a];self.ba(id,e)==self.p[id].ay}
fn fc(&self,a:B)->Vec<K>{let entry=|a:B|self.p[self.h[a]].entry;let hc=|e:&K|entry(e.l).filter(|_|e.l!=e.a);iter::successors(entry(a),hc).collect()}
fn ph(&mut self,ax:K){let mut dj=self.fc(ax.a);let mut up=self.fc(self.de(ax).a);let mut ao:Option<K> =None;while!dj.is_empty()&&dj.last()==up.last(){
ao=dj.pop();up.pop();}let od=dj.iter().rev().map(|&e|self.de(e)).chain([ax]).chain(up);let aq:Vec<(AW,K)> =od.map(|e|(self.h[e.a],e)).collect();
let id=self.hh.pop().unwrap_or(self.p.len());for&(ae,_)in&aq{self.p[ae].be=Some(id);}let mut f=0;for(a,h)in self.h.iter_mut().enumerate(){let ae=&self.p[*h];
if ae.be.is_some(){if*h==a||ae.ay<0{self.dr.push(a);}*h=id;f+=1;}}for&(ae,_)in&aq{self.p[ae].ay=0;}self.p.resize(self.p.len().max(id+1),DW::default());
self.p[id]=DW{c:0,ay:1,entry:ao,be:None,f,ao,aq};}fn oq(&mut self){let mut hu:Vec<AW> =self.h.clone();hu.sort_unstable();hu.dedup();let mut hv:Vec<(AW,AW)> =hu.iter().map(|&id|(id,id)).collect();
while let Some((id,h))=hv.pop(){let ar=&mut self.p[id];if id==h{ar.be=None;}if id<self.h.len(){self.h[id]=h;}else if id==h&&ar.c==0{hv.extend(ar.aq.drain(..).map(|(ae,_)|(ae,ae)));
self.hh.push(id);}else{hv.extend(ar.aq.iter().map(|&(ae,_)|(ae,h)));}}}fn mw(&mut self,last:K){let mut m=self.fc(last.a);m.pop();let pt=m.iter().flat_map(|&e|[e,self.de(e)]).chain([last]);
let mut fb:Vec<(AW,K)> =pt.map(|e|(self.h[e.a],e)).collect();fb.retain(|&visit|self.jz(visit));while let Some((id,ax))=fb.pop(){self.ov(id,ax,&mut m,&mut fb);
}for&e in&m{let(from,o)=self.hs(e);let ld=self.bm.get(from,o);self.bm.y(from,o,!ld);if e.l==self.end{let(from,o)=self.hs(self.de(e));self.bm.y(from,o,ld);
}}self.hg.append(&mut m);}fn jz(&self,(id,e):(AW,K))->bool{self.p[id].ao.iter().any(|&ao|ao!=e)}fn ov(&mut self,id:AW,ax:K,m:&mut Vec<K>,fb:&mut Vec<(AW,K)>,){
let mut ae=ax.a;while let Some(be)=self.p[ae].be.filter(|&be|be!=id){ae=be;}let aq=&self.p[id].aq;let place=aq.iter().take_while(|en|en.0!=ae).count();
let mz=self.ba(ae,aq[place].1)==self.ba(ae,ax);let mut kf:Vec<(AW,K)> =vec![(ae,ax)];for v in if mz{0..place}else{place..aq.len()}{let(en,next)=(aq[v],aq[(v+1)%aq.len()].0);
m.push(en.1);kf.extend([en,(next,self.de(en.1))]);}fb.extend(kf.into_iter().filter(|&visit|self.jz(visit)));self.p[id].aq.rotate_left(place);
self.p[id].ao=Some(ax);}}}mod paths{use std::cmp::Reverse;use std::collections::BinaryHeap;use std::iter;use super::DV;use super::bits::{self,J}
;use super::flow::I;use super::graph::{T,B};const EA:i64=i64::MAX/4;#[derive(Clone,Copy,PartialEq,Eq,PartialOrd,Ord)]struct AM(i64);impl AM{const FE:i64=(2*DV).next_power_of_two()as i64;
const IQ:u32=AM::FE.trailing_zeros()+1;fn ev(r:i64,a:B)->AM{AM((r<<AM::IQ)|a as i64)}fn gf(r:i64,a:B)->AM{AM(AM::ev(r,a).0|AM::FE)}fn r(self)->i64{
self.0>>AM::IQ}fn nj(self)->bool{self.0&AM::FE!=0}fn a(self)->B{(self.0%AM::FE)as B}}#[derive(Default)]pub struct BB{r:Vec<i64>,be:Vec<B>,dp:Vec<B>,gp:J,dk:BinaryHeap<Reverse<AM>>,br:i64,db:i64,gk:bool,ik:Option<B>,pub eh:usize}
impl BB{pub fn new(graph:&T)->BB{BB{r:vec![EA;graph.f().len()],be:vec![0;graph.f().len()],gp:graph.ia(|_|true),..BB::default()}}pub fn m(&mut self,flow:&mut I,ac:B,ct:Option<i64>)->Option<Vec<B>>{
self.gk=true;self.bf(flow,&[ac],ct.unwrap_or(EA));let fk=|&a:&B|(a!=ac).then_some(self.be[a]);let mut m:Vec<B> =iter::successors(Some(self.ik?),fk).collect();
m.reverse();self.kr(flow,self.db);Some(m)}pub fn ps(&mut self,flow:&mut I,ey:&[B]){self.gk=false;self.bf(flow,ey,EA);let mq=self.dp.last().map_or(0,|&a|self.r[a]);
self.kr(flow,mq);}pub fn ml(&mut self,flow:&I,ac:B)->Vec<(B,i64)>{self.gk=false;self.bf(flow,&[ac],EA);self.dp.iter().map(|&a|(a,self.r[a])).collect()}
fn kr(&self,flow:&mut I,s:i64){for&a in&self.dp{let jo=s-self.r[a];flow.c[a]-=jo;flow.q-=jo*i64::from(flow.x[a]);}}fn bf(&mut self,flow:&I,ey:&[B],ct:i64){
self.r.fill(EA);for a in self.dp.drain(..){flow.graph.es(&mut self.gp,a,true);}self.dk.clear();self.br=0;self.db=ct;self.ik=None;for&ac in ey{
self.hl(flow,ac,ac,0);}let mut kt=0;while self.br<self.db{if let Some(&a)=self.dp.get(kt){kt+=1;self.pe(flow,a);continue;}let cn=match self.dk.pop(){
Some(Reverse(cn))if cn.r()<self.db=>cn,_=>return};self.br=cn.r();if cn.nj(){self.gf(flow,cn.a());}else if self.br==self.r[cn.a()]{self.ev(flow.graph,cn.a());
}}}fn pe(&mut self,flow:&I,a:B){let(br,c)=(self.br,flow.c[a]);for aa in&flow.aa[a]{let to=aa.to as B;let al=c-flow.c[to]-i64::from(aa.ak);let hx=self.r[to].min(self.db)-br;
if(al as u64)<hx.max(0)as u64&&!flow.cq(a,to){self.hl(flow,a,to,br+al);}}let co=br+c-flow.ft[a];if co<=br{self.gf(flow,a);}else{self.dk.push(Reverse(AM::gf(co,a)));
}}fn gf(&mut self,flow:&I,a:B){let(bi,g)=(flow.graph.bi(a),flow.graph.bv(a).start);let ao=self.r[a]+flow.c[a];for(at,ah)in flow.ah.row(a).iter().enumerate(){
self.eh+=2;for o in bits::fx(at,self.gp.row(flow.graph.af(g))[at]&!ah){self.eh+=1;let to=g+o;let r=ao-flow.c[to]-i64::from(bi[o]);if r<self.r[to].min(self.db){
self.hl(flow,a,to,r);}}}}fn hl(&mut self,flow:&I,from:B,to:B,r:i64){self.r[to]=r;self.be[to]=from;if self.gk&&flow.x[to]<0{self.ik=Some(to);self.db=r;
}else if r==self.br{self.ev(flow.graph,to);}else{self.dk.push(Reverse(AM::ev(r,to)));}}fn ev(&mut self,graph:&T,a:B){graph.es(&mut self.gp,a,false);
self.dp.push(a);}}}mod prices{use super::MAX_VALUE;use super::graph::{T,B};const FJ:i64=1_100_000_000;const FG:i64=FJ+MAX_VALUE as i64;pub struct DI{
gy:[i64;2],prices:Vec<i32>,pub is_exact:bool}impl DI{pub fn new(prices:&[i64])->DI{let mut ch=DI{gy:[0;2],prices:Vec::new(),is_exact:true};for(af,prices)in prices.chunks(prices.len()/2).enumerate(){
let cd=cd(prices);ch.gy[af]=cd;ch.prices.extend(prices.iter().map(|c|(c-cd)as i32));ch.is_exact&=prices.iter().all(|c|(c-cd).abs()<=FJ);}ch}pub fn au(&self,graph:&T,a:B,au:&mut Vec<i32>)->i64{
let z=graph.bi(a).iter().zip(&self.prices[graph.bv(a)]);au.clear();au.extend(z.map(|(ak,&c)|ak.wrapping_add(c)));self.gy[1-graph.af(a)]}}fn cd(prices:&[i64])->i64{
let(bl,bq)=(prices.iter().min(),prices.iter().max());bl.zip(bq).map_or(0,|(bl,bq)|(bl+bq)/2)}fn jh(prices:&mut[i64]){let cd=cd(prices);for c in prices{
*c=(*c).clamp(cd-FJ,cd+FJ);}}pub fn hz(c:i64)->i32{c.clamp(-FG-1,FG+1)as i32}pub fn lc(graph:&T,prices:&[i64],gb:usize)->i32{const GS:usize=4;
let fr=|fr:usize|{let row=fr/GS;let column=(fr.wrapping_mul(0x9e37_79b9)>>12)%graph.size;let hw=graph.ak(row,graph.size+column)+prices[graph.size+column]-prices[row];
hz(hw.abs())};let mut pc:Vec<i32> =(0..GS*graph.size).map(fr).collect();*pc.select_nth_unstable(GS*gb.min(graph.size-1)).1}pub fn hj(graph:&T,mut prices:Vec<i64>)->Vec<i64>{
const LP:usize=40;let(size,gb)=(graph.size,graph.size.min(16));jh(&mut prices[size..]);let mut ad:Vec<i32> =Vec::new();let mut el=0;for ij in 0..LP{
let bn=2.0*f64::from(lc(graph,&prices,gb))/gb as f64;let mut cp=0;let ch=DI::new(&prices);let g=ij%2*size;let af=&mut prices[g..][..size];for(a,c)in(g..).zip(af.iter_mut()){
let kj=ch.au(graph,a,&mut ad);let az=hz(*c-kj);let eg=eg(&ad,az);cp+=eg.unsigned_abs()as usize;*c=kj+i64::from(oj(&ad,az.into(),eg,bn));}jh(af);
let ng=ij>0&&cp<=size;let nc=ij>2&&cp>el/10*9;if ng||nc{break;}el=cp;}prices}fn eg(ad:&[i32],az:i32)->i64{let(mut eb,mut ed)=(0,0);for&n in ad{
eb+=i32::from(n>az);ed+=i32::from(n<az);}let half=(ad.len()as i32+1)/2;i64::from((eb-half).max(0)-(ed-half).max(0))}fn oj(ad:&[i32],mut az:i64,mut dc:i64,mut bn:f64)->i32{
let(mut bl,mut bq)=(-FG,FG);while dc!=0&&bl<bq{if dc>0{bl=bq.min(az+1);}else{bq=bl.max(az-1);}az+=(dc as f64*bn)as i64+dc.signum();if az<bl||az>bq{
az=(bl+bq)/2;}let ny=dc;dc=eg(ad,az as i32);let qd=2*dc/ny>0;if qd{bn=(2.0*bn+0.01).min(1e9);}}az as i32}}mod ties{use std::mem;use super::bits::{
self,J};use super::flow::I;use super::graph::B;pub fn drain(flow:&mut I){while let Some(mut cg)=cg(flow){for ac in flow.graph.f(){mm(flow,&mut cg,ac);
}}}fn mm(flow:&mut I,cg:&mut[J],ac:B){let graph=flow.graph;let mut m:Vec<B> =vec![ac];while flow.x[ac]>0&&!m.is_empty(){let a=m[m.len()-1];if flow.x[a]<0{
flow.ko(&m);m.truncate(1);}else if let Some(next)=graph.jr(&cg[m.len()],a,ki(flow,a)){m.push(next);}else{m.pop();graph.es(&mut cg[m.len()],a,false);
}}}fn ki<'a>(flow:&'a I,a:B)->impl Iterator<Item=u64>+'a{let bo=flow.ties.row(a).iter().zip(flow.ah.row(a));bo.map(|(ties,ah)|ties&!ah)}fn cg(flow:&I)->Option<Vec<J>>{
let graph=flow.graph;let has_surplus=|a:B|flow.x[a]>0;let mut hi:Vec<B> =graph.f().filter(|&a|has_surplus(a)).collect();let mut eu=graph.ia(has_surplus);
let mut cg:Vec<J> =vec![eu.clone()];let mut kp=false;while!hi.is_empty(){let mut kc=J::new(2,graph.size);for a in mem::take(&mut hi){kp|=flow.x[a]<0;
let g=graph.bv(a).start;let af=graph.af(g);for(at,(open,eu))in ki(flow,a).zip(eu.hy(af)).enumerate(){for o in bits::fx(at,open&!*eu){hi.push(g+o);
kc.y(af,o,true);}*eu|=open;}}cg.push(kc);}kp.then_some(cg)}}mod trail{use std::iter;use super::bits::J;use super::graph::{T,B};#[derive(Clone,Default)]struct Cursor{
word:u64,hf:u16,ht:u16,hp:Option<u16>}pub fn f<'a>(graph:&'a T,mut z:J,end:B)->impl Iterator<Item=B>+'a{let mut fq=pd(graph,&mut z,end);let mut a=graph.gi;
iter::from_fn(move||{let aj=&mut fq[a];while aj.word==0{if let Some(&word)=z.row(a).get(usize::from(aj.ht)){aj.hf=graph.bv(a).start as u16+aj.ht*64;
aj.word=word;aj.ht+=1;}else{aj.hf=aj.hp.take()?;aj.word=1;}}a=usize::from(aj.hf)+aj.word.trailing_zeros()as usize;aj.word&=aj.word-1;Some(a)}
)}fn pd(graph:&T,z:&mut J,end:B)->Vec<Cursor>{let mut fq:Vec<Cursor> =vec![Cursor::default();graph.f().len()];let mut la=graph.ia(|a|a==end);
let mut hk=true;while hk{hk=false;for(a,aj)in fq.iter_mut().enumerate(){if a==end||aj.hp.is_some(){continue;}if let Some(to)=graph.jr(&la,a,z.row(a).iter().copied()){
z.y(a,graph.v(to),false);graph.es(&mut la,a,true);aj.hp=Some(to as u16);hk=true;}}}fq}}}mod output{use std::io::{self,Write};use crate::checkers::AG;
const CV:usize=1<<16;const FF:usize=8;struct CJ{ap:[u8;FF],s:usize}impl CJ{fn new(number:usize,gg:u8)->CJ{let mut ap=[gg;FF];let _=write!(&mut ap[..],"{number}");
let cm=ap.iter().filter(|&&d|d!=gg).count();CJ{ap,s:cm+1}}}pub fn z(f:impl Iterator<Item=usize>,size:usize)->io::Result<()>{let pm=|a:usize|CJ::new(a%size,b' ');
let nx:Vec<CJ> =(0..2*size).map(pm).collect();lf(f.map(|a|[&nx[a]]))}pub fn chain(ig:&[AG],size:usize)->io::Result<()>{let spell_all=|gg:u8|->Vec<CJ>{
(0..=size).map(|number|CJ::new(number,gg)).collect()};let(bt,gz)=(spell_all(b' '),spell_all(b'\n'));lf(ig.iter().map(|bg|{[&bt[usize::from(bg.row)],&gz[usize::from(bg.column)],]}
))}fn lf<'a,const IR:usize>(dl:impl Iterator<Item=[&'a CJ;IR]>,)->io::Result<()>{let mut gw=[0;CV];let mut ds=0;for ei in dl{if ds>CV-IR*FF{io::stdout().write_all(&gw[..ds])?;
ds=0;}for ay in ei{gw[ds..][..FF].copy_from_slice(&ay.ap);ds+=ay.s;}}io::stdout().write_all(&gw[..ds.saturating_sub(1)])?;writeln!(io::stdout())}
}mod text{use std::ffi::OsStr;use std::fs::File;use std::io::{self,BufRead,BufReader,Cursor,Read};const LM:u64=256<<20;const IS:u64=64<<20;const CV:usize=1<<15;
pub fn bk(d:u8)->bool{b" \t\r\n,;|\"\x1a".contains(&d)}pub struct U{pub number:usize,pub text:Vec<u8>,pub fu:bool}impl U{pub fn error(&self,ab:usize,cause:&str)->String{
format!("line {}, column {}: {cause}",self.number,ab+1)}pub fn ih(&self,ab:usize)->String{let bj:Vec<u8> =self.text[ab..].iter().take(4).copied().collect();
let character=String::from_utf8_lossy(&bj).chars().next().unwrap_or(' ');self.error(ab,&format!("stray character {character:?}"))}pub fn kh(&self,ou:&[u8])->usize{
ou.as_ptr()as usize-self.text.as_ptr()as usize}pub fn skip(&self,from:usize)->usize{let by=self.text[from..].iter();from+by.take_while(|&&d|bk(d)).count()}
}pub struct CZ{ac:Box<dyn BufRead>,ke:u8,gx:u64,fv:usize,bc:Option<Vec<u8>>}pub fn open(bp:Option<&OsStr>,bc:bool)->Result<CZ,String>{let mut gc:Box<dyn Read> =Box::new(io::stdin());
if let Some(name)=bp{let bp=File::open(name).map_err(|error|format!("cannot read {name:?}: {error}"))?;jd(bp.metadata().map_or(0,|ls|ls.len()))?;
gc=Box::new(bp);}let mut bj:Vec<u8> =Vec::with_capacity(CV);let mut start=gc.by_ref().take(CV as u64);if start.read_to_end(&mut bj).map_err(jn)?<CV{
gc=Box::new(io::empty());}let count=|qc:u8|bj.iter().filter(|&&d|d==qc).count();let pw=bj.contains(&b'\r')&&count(b'\r')>2*count(b'\n');let fa:Option<fn([u8;
2])->u16> =match bj[..]{[0xff,0xfe,..]|[1..=127,0,..]=>Some(u16::from_le_bytes),[0xfe,0xff,..]|[0,1..=127,..]=>Some(u16::from_be_bytes),_=>None}
;let ap=Cursor::new(bj).chain(BufReader::with_capacity(CV,gc));Ok(CZ{ac:match fa{Some(fa)=>Box::new(BufReader::new(IW{ap,fa})),None=>Box::new(ap)}
,ke:if pw{b'\r'}else{b'\n'},gx:0,fv:0,bc:bc.then(Vec::new)})}fn jn(error:io::Error)->String{format!("cannot read the input: {error}")}fn jd(ap:u64)->Result<(),String>{
if ap>LM{return Err("the input is past the limit of 256 MiB".into());}Ok(())}struct IW<Bytes>{ap:Bytes,fa:fn([u8;2])->u16}impl<Bytes:Read>Read for IW<Bytes>{
fn read(&mut self,kk:&mut[u8])->io::Result<usize>{let mut fz:Vec<u8> =Vec::new();let hx=(kk.len()/3*2)as u64;self.ap.by_ref().take(hx).read_to_end(&mut fz)?;
let mut s=0;for km in fz.chunks(2){let pv=(self.fa)([km[0],km.get(1).copied().unwrap_or(0)]);let character=char::from_u32(pv.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
s+=character.encode_utf8(&mut kk[s..]).len();}Ok(s)}}fn oi(text:&mut Vec<u8>){let mut read=if text.starts_with("\u{feff}".as_bytes()){3}else{
0};let mut ip=0;while read<text.len(){let(d,s)=match text[read..]{[0xe2,0x80,0x90..=0x95,..]|[0xe2,0x88,0x92,..]=>(b'-',3),[0xe2,0x80,0x80..=0x8b|0xaf,..]|[0xe3,0x80,0x80,..]=>(b' ',3),[0xef,0xbb,0xbf,..]=>(b' ',3),[0xc2,0xa0,..]=>(b' ',2),_=>(text[read],1)}
;text[ip]=d;ip+=1;read+=s;}text.truncate(ip);}impl CZ{pub fn read(&mut self)->Result<Option<U>,String>{let mut text:Vec<u8> =Vec::new();while self.oy(&mut text)?{
lb(&mut text);let fu=text.iter().fold(0,|any,&d|any|ol(d))==0;if!fu{oi(&mut text);text.truncate(mi(&text));lb(&mut text);}if text.is_empty(){
continue;}if let Some(bc)=&mut self.bc{bc.try_reserve(text.len()+1).map_err(|_|"out of memory for --echo")?;bc.extend_from_slice(&text);bc.push(b'\n');
}let number=self.fv;return Ok(Some(U{number,text,fu}));}Ok(None)}fn oy(&mut self,text:&mut Vec<u8>)->Result<bool,String>{let mut ac=self.ac.by_ref().take(IS);
let s=ac.read_until(self.ke,text).map_err(jn)?as u64;self.fv+=1;self.gx+=s;jd(self.gx)?;if s==IS{return Err(format!("line {} is past the limit of 64 MiB",self.fv));
}Ok(s>0)}pub fn ne(self)->Vec<u8>{self.bc.unwrap_or_default()}}fn lb(text:&mut Vec<u8>){let last=text.iter().rposition(|&d|!bk(d));text.truncate(last.map_or(0,|last|last+1));
}fn ol(d:u8)->u8{let no=u8::from(!(b' '..=b'o').contains(&d));b"\"#,/;`".iter().fold(no,|any,&bs|any|u8::from(d==bs))}fn mi(text:&[u8])->usize{
let jv=text.iter().take_while(|d|d.is_ascii_whitespace()).count();if text[jv..].starts_with(b"```")||text[jv..].starts_with(b"~~~"){return 0;
}let pn=|&at:&usize|{matches!(text[at..],[b'#',..]|[b'/',b'/',..])&&(at==0||bk(text[at-1]))};(0..text.len()).find(pn).unwrap_or(text.len())}}
